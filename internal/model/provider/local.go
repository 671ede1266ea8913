package provider

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/chat"
	"github.com/rote-dev/rote/internal/model/llamacpp"
	"github.com/rote-dev/rote/internal/model/lmstudio"
	"github.com/rote-dev/rote/internal/model/ollama"
	"github.com/rote-dev/rote/internal/model/wire"
)

// A run that only replays must not wait long for a server that it will never need.
const askTimeout = 3 * time.Second

// ollamaURL takes a bare host too, or the address that the server listens on, as OLLAMA_HOST often is.
func ollamaURL(env environment) string {
	address := strings.TrimRight(cmp.Or(env.get("OLLAMA_BASE_URL"), env.get("OLLAMA_HOST")), "/")
	if address == "" || strings.Contains(address, "://") {
		return address
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host = strings.Trim(address, "[]")
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, cmp.Or(port, "11434"))
}

func connectOllama(ctx context.Context, endpoint wire.Endpoint, env environment) (model.Client, error) {
	setting := env.get(ollama.ContextVariable)
	size, err := strconv.Atoi(cmp.Or(setting, "0"))
	if err != nil || size < 0 {
		return nil, &SetupError{
			BadSetting, fmt.Sprintf("%s is %q, which is not a number of tokens", ollama.ContextVariable, setting),
			fmt.Sprintf("set it to a number such as %d, or unset it", ollama.DefaultContext),
		}
	}
	return vetted(ctx, ollama.New(endpoint, cmp.Or(size, ollama.DefaultContext)), endpoint, ollama.Lacks)
}

func connectLMStudio(ctx context.Context, root wire.Endpoint, _ environment) (model.Client, error) {
	api := root
	api.URL = root.URL.JoinPath("v1")
	return vetted(ctx, chat.New(api, chat.Compatible), root, lmstudio.Lacks)
}

func connectCompatible(ctx context.Context, api wire.Endpoint, _ environment) (model.Client, error) {
	root := api
	root.URL = new(*api.URL)
	root.URL.Path = strings.TrimSuffix(api.URL.Path, "/v1")
	return vetted(ctx, chat.New(api, chat.Compatible), root, llamacpp.Lacks)
}

func vetted(ctx context.Context, client model.Client, endpoint wire.Endpoint, ask func(context.Context, wire.Endpoint) wire.Lacks) (model.Client, error) {
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	switch lacks := ask(ctx, endpoint); {
	case lacks.Tools:
		return nil, &SetupError{NoTools, fmt.Sprintf("%s says that %s cannot call tools", endpoint.URL.Host, endpoint.Model), chooseToolModel}
	case lacks.Vision:
		return textOnly{client}, nil
	}
	return client, nil
}
