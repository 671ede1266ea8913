package importer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/settings"
)

// qaPipeline reads the variables of qa-pipeline, which knew only Anthropic's models.
// It ran compiled steps with no key, so its model is named only if there is one.
func qaPipeline(o *settings.Options) {
	alias := func(name string) string { return variable(o.Env, "QA_PIPELINE_"+name) }
	o.Features, o.Output = cmp.Or(o.Features, alias("FEATURES_DIR")), cmp.Or(o.Output, alias("ARTIFACTS_DIR"))
	o.Compiled, o.History = cmp.Or(o.Compiled, alias("COMPILED_DIR")), cmp.Or(o.History, alias("DB_PATH"))
	o.Verbose = o.Verbose || slices.Contains([]string{"debug", "trace"}, strings.ToLower(alias("LOG_LEVEL")))
	if name := cmp.Or(alias("MODEL_DEFAULT"), alias("MODEL_SIMPLE")); name != "" && variable(o.Env, "ANTHROPIC_API_KEY") != "" {
		o.Model.Choose("anthropic/"+name, "")
	}
}
