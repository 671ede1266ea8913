package world

// What a world draws its names from. It takes only some of each, so the rest make false claims.
var (
	Towns             = []string{"Leeds", "York", "Ghent", "Oslo", "Porto", "Turin", "Basel", "Cork"}
	Groceries         = []string{"Tea towel", "Milk chocolate", "Rye bread", "Olive oil", "Honey", "Lentils", "Apricots", "Sea salt", "Walnuts"}
	ListTitles        = []string{"Wishlist", "Basket", "Favourites", "Pantry"}
	TabNames          = []string{"Overview", "Activity", "Billing", "Security", "History"}
	CheckboxNames     = []string{"Marketing emails", "Security alerts", "Weekly digest", "Text reminders", "Partner offers", "Phone calls"}
	ButtonNames       = []string{"Save", "Save draft", "Publish", "Export", "Export all", "Reset", "Print", "Share"}
	LinkNames         = []string{"Help", "Pricing", "Opening hours", "Careers", "Privacy policy", "Help centre"}
	ImageNames        = []string{"Office", "Warehouse", "Shop front", "Harbour"}
	FieldLabels       = []string{"Nickname", "Company", "Postcode", "Job title", "Voucher", "Website"}
	DialogTitles      = []string{"Log in", "Change password", "Invite people", "Close account", "Move workspace"}
	DialogButtonNames = []string{"Continue", "Go back", "Keep", "Discard"}
	AbsentSections    = []string{"Reports", "Invoices", "Reviews"}

	FieldValues = map[string][]string{
		"Nickname":  {"Marta", "Marta B", "Jojo"},
		"Company":   {"Acme", "Acme Tools", "Northwind"},
		"Postcode":  {"LS1 4AB", "LS1 4AD", "N1 9GU"},
		"Job title": {"Baker", "Head Baker", "Joiner"},
		"Voucher":   {"SPRING", "SPRING25", "WINTER"},
		"Website":   {"example.org", "shop.example.org", "example.net"},
	}

	Messages = []Message{
		{"success", "Changes saved"}, {"success", "Your invitation was sent"}, {"success", "Upload complete"},
		{"error", "Something went wrong"}, {"error", "Your card was declined"}, {"error", "Could not reach the server"},
		{"warning", "Your trial ends in two days"}, {"info", "We are closed on Sundays"},
	}
)

var (
	standIns = []string{"Nothing here yet", "No items", "This list is empty", "You have not added anything yet"}
	// oddItems are real items that start as stand-ins do.
	oddItems    = []string{"No Added Sugar Muesli", "No Knead Loaf", "Loading ramp", "Empty jam jars"}
	folderNames = []string{"Taxes", "Music", "Recipes", "Letters", "Holidays"}
	formErrors  = []Message{{"error", "That name has already been taken"}, {"error", "The value is too short"}, {"error", "Wrong email or password"}}

	// A dropdown's options get their positions as codes, so a quantity's code is another option's text.
	dropdowns = []Choice{
		{Label: "Country", Options: []string{"Norway", "Guinea", "Guinea-Bissau", "Ireland", "Northern Ireland"}},
		{Label: "Quantity", Options: []string{"1", "2", "3", "4", "12"}},
		{Label: "Role", Options: []string{"Viewer", "Editor", "Senior Editor", "Auditor"}},
	}
	radios = []Choice{
		{Label: "Shipping", Options: []string{"Standard", "Express", "Collect in store"}},
		{Label: "Plan", Options: []string{"Monthly", "Quarterly", "Yearly"}},
	}
	facts = []Fact{
		{Caption: TotalCaption, Measure: Money}, {Caption: "Delivery fee", Measure: Money}, {Caption: "Balance", Measure: Debt},
		{Caption: "Followers", Measure: Count}, {Caption: "Posts", Measure: Count},
		{Caption: "Reference", Measure: Code}, {Caption: "Tracking code", Measure: Code},
	}

	domains = []domain{
		{"Customers", "customer", "Name", "Spent", people, []string{"Active", "Inactive", "Not active", "Invited"}},
		{"Members", "member", "Member", "Dues", people, []string{"Verified", "Unverified", "Not verified", "Suspended"}},
		{"Products", "product", "Product", "Price", goods, []string{"Available", "Unavailable", "Not available", "Sold out"}},
		{"Orders", "order", "Order", "Amount", orderCodes, []string{"Paid", "Unpaid", "Not paid", "Refunded"}},
		{"Lamps", "lamp", "Model", "Cost", lamps, []string{"Approved", "Not approved", "Pending", "Withdrawn"}},
	}
	people     = pairs(" ", []string{"Ann", "Bob", "Cy", "Dee", "Ida", "Omar", "Zoe"}, []string{"Lee", "Ray", "Fox", "Okafor", "Silva", "Novak"})
	goods      = pairs(" ", []string{"Blue", "Copper", "Glass", "Iron", "Oak", "Stone", "Travel"}, []string{"Kettle", "Mug", "Tray", "Caddy", "Whisk", "Jug"})
	lamps      = pairs(" ", []string{"Arc", "Dune", "Halo", "Luna", "Nova", "Opal", "Vega"}, []string{"Mini", "Midi", "Tall", "Duo", "Wall", "Desk"})
	orderCodes = pairs("-", []string{"AK", "BR", "DL", "MX", "PT", "RS", "TV"}, []string{"1042", "2210", "3307", "5118", "7764", "9031"})
)

func pairs(joint string, firsts, seconds []string) (all []string) {
	for _, first := range firsts {
		for _, second := range seconds {
			all = append(all, first+joint+second)
		}
	}
	return all
}
