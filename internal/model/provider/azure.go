package provider

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/chat"
	"github.com/rote-dev/rote/internal/model/responses"
	"github.com/rote-dev/rote/internal/model/wire"
)

const (
	azureKey   = "AZURE_OPENAI_API_KEY"
	azureToken = "AZURE_OPENAI_AD_TOKEN"
)

func azureURL(env environment) string { return env.get("AZURE_OPENAI_ENDPOINT") }

// locateAzure takes a resource's URL, with or without /openai/v1, or a deployment's.
func locateAzure(endpoint wire.Endpoint) (wire.Endpoint, error) {
	root, deployment := splitAzurePath(endpoint.URL.Path)
	if deployment != "" && endpoint.Model != "" && deployment != endpoint.Model {
		return endpoint, &SetupError{
			BadURL, fmt.Sprintf("the URL names the Azure deployment %q, but --model names %q", deployment, endpoint.Model),
			"use --model azure alone, or a URL that ends before /openai",
		}
	}
	if endpoint.Model = cmp.Or(endpoint.Model, deployment); endpoint.Model == "" {
		return endpoint, &SetupError{NoName, "azure needs a deployment's name", "use --model azure/DEPLOYMENT, or a URL that ends in /openai/deployments/DEPLOYMENT"}
	}
	endpoint.URL.Path = root + "/openai/v1"
	if isDated(endpoint) {
		endpoint.URL.Path = root + "/openai/deployments/" + endpoint.Model
	}
	return endpoint, nil
}

// splitAzurePath keeps what is before /openai, as a gateway may have a prefix of its own.
func splitAzurePath(path string) (root, deployment string) {
	if root, rest, ok := strings.Cut(path, "/openai/deployments/"); ok {
		deployment, _, _ = strings.Cut(rest, "/")
		return root, deployment
	}
	if i := strings.LastIndex(path+"/", "/openai/"); i >= 0 {
		return path[:i], ""
	}
	return path, ""
}

// isDated leaves out "v1" and "preview", which are versions of /openai/v1.
func isDated(endpoint wire.Endpoint) bool {
	version := endpoint.URL.Query().Get("api-version")
	return version != "" && version != "v1" && version != "preview"
}

func connectAzure(_ context.Context, endpoint wire.Endpoint, _ environment) (model.Client, error) {
	if endpoint.KeyVariable == azureKey {
		endpoint.KeyHeader = "Api-Key"
	}
	if isDated(endpoint) {
		return chat.New(endpoint, chat.Azure), nil
	}
	return responses.New(endpoint), nil
}
