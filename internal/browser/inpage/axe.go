package inpage

// AxeVersion is that of the axe-core which the script is written for.
const AxeVersion = "4.14.1"

// LoadAxe returns the expression that hands axe-core's source to the script. The parameters hide the page's module loader from it.
func LoadAxe(source string) string {
	return callStart + "loadAxe', function (setTimeout, clearTimeout, define, module) {\n" + source + "\n})"
}
