//go:build realservers

package contract

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// habit is what a tiny model does, whatever it is asked.
type habit string

const (
	babbles habit = "babbles" // a few random letters
	rambles habit = "rambles" // random letters with no end
	parrots habit = "parrots" // the call that the probe asks for
	boasts  habit = "boasts"  // a call that says that the step is done, with nothing done
)

// call is one token. llama.cpp crashes on it unless it fits a tool of the request.
func (h habit) call() string {
	call := `{"name": "report", "arguments": {"word": "ready"}}`
	if h == boasts {
		call = `{"name": "act", "arguments": {"done": true, "moves": []}}`
	}
	return "<tool_call>\n" + call + "\n</tool_call>"
}

const (
	width       = 64
	tinyContext = 65_536
)

// The kinds of token, as GGUF numbers them.
const (
	normalToken  int32 = 1
	unknownToken int32 = 2
	controlToken int32 = 3
	byteToken    int32 = 6
)

// tinyModel is a one-layer Llama with random weights, in GGUF. It needs no download.
// Its templates, if any, are the chat template and then the one for tools.
func tinyModel(h habit, templates ...string) []byte {
	tokens, kinds := vocabulary(h.call())
	var f gguf
	f.set("general.architecture", "llama")
	for _, size := range []struct {
		key   string
		value uint32
	}{
		{"context_length", tinyContext}, {"embedding_length", width}, {"feed_forward_length", width}, {"block_count", 1},
		{"attention.head_count", 1}, {"attention.head_count_kv", 1}, {"rope.dimension_count", width},
	} {
		f.set("llama."+size.key, size.value)
	}
	f.set("llama.attention.layer_norm_rms_epsilon", float32(1e-5))
	f.set("tokenizer.ggml.model", "llama")
	f.set("tokenizer.ggml.tokens", tokens)
	f.set("tokenizer.ggml.token_type", kinds)
	f.set("tokenizer.ggml.scores", make([]float32, len(tokens)))
	f.set("tokenizer.ggml.eos_token_id", uint32(endToken))
	for i, template := range templates {
		f.set([]string{"tokenizer.chat_template", "tokenizer.chat_template.tool_use"}[i], template)
	}

	random := rand.New(rand.NewPCG(1, 2))
	noise := func(rows int) []float32 {
		weights := make([]float32, rows*width)
		for i := range weights {
			weights[i] = float32(random.NormFloat64() / 100)
		}
		return weights
	}
	embedding, output := noise(len(tokens)), noise(len(tokens))
	h.steer(embedding, output, kinds)
	f.tensor("token_embd", embedding)
	f.tensor("output", output)
	for _, name := range []string{"attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"} {
		f.tensor("blk.0."+name, noise(width))
	}
	for _, name := range []string{"output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"} {
		f.tensor(name, slices.Repeat([]float32{1}, width))
	}
	return f.bytes()
}

const endToken, callToken = 2, 3

func vocabulary(call string) (tokens []string, kinds []int32) {
	tokens = []string{"<unk>", "<s>", "</s>", strings.ReplaceAll(call, " ", "▁"), "▁"}
	kinds = []int32{unknownToken, controlToken, controlToken, normalToken, normalToken}
	for letter := 'a'; letter <= 'z'; letter++ {
		tokens, kinds = append(tokens, string(letter)), append(kinds, normalToken)
	}
	for b := range 256 {
		tokens, kinds = append(tokens, fmt.Sprintf("<0x%02X>", b)), append(kinds, byteToken)
	}
	return tokens, kinds
}

// steer uses two of the model's dimensions. The first is on for every token but the call,
// so an output's weight there is its bias. The second is on for the call, and ends the reply.
func (h habit) steer(embedding, output []float32, kinds []int32) {
	const always, never = 5, -5
	for token, kind := range kinds {
		embedding[token*width] = 1
		if kind != normalToken || token == callToken {
			output[token*width] = never
		}
	}
	embedding[callToken*width], embedding[callToken*width+1] = 0, 1
	output[endToken*width+1] = always
	switch h {
	case babbles:
		output[endToken*width] = 0.1
	case parrots, boasts:
		output[callToken*width] = always
	}
}

// gguf writes version 3 of the format, with tensors of 32-bit floats.
type gguf struct {
	settings, index, weights  bytes.Buffer
	settingCount, tensorCount uint64
}

func put(to *bytes.Buffer, values ...any) {
	for _, value := range values {
		if text, ok := value.(string); ok {
			put(to, uint64(len(text)), []byte(text))
		} else if err := binary.Write(to, binary.LittleEndian, value); err != nil {
			panic(err)
		}
	}
}

func (f *gguf) set(key string, value any) {
	const isUint32, isInt32, isFloat32, isString, isArray uint32 = 4, 5, 6, 8, 9
	f.settingCount++
	switch v := value.(type) {
	case uint32:
		put(&f.settings, key, isUint32, v)
	case float32:
		put(&f.settings, key, isFloat32, v)
	case string:
		put(&f.settings, key, isString, v)
	case []int32:
		put(&f.settings, key, isArray, isInt32, uint64(len(v)), v)
	case []float32:
		put(&f.settings, key, isArray, isFloat32, uint64(len(v)), v)
	case []string:
		put(&f.settings, key, isArray, isString, uint64(len(v)))
		for _, text := range v {
			put(&f.settings, text)
		}
	}
}

// tensor needs no padding, as a row is a multiple of the alignment.
func (f *gguf) tensor(name string, weights []float32) {
	const dimensions, ofFloat32 uint32 = 2, 0
	f.tensorCount++
	put(&f.index, name+".weight", dimensions, uint64(width), uint64(len(weights)/width), ofFloat32, uint64(f.weights.Len()))
	put(&f.weights, weights)
}

func (f *gguf) bytes() []byte {
	const version, alignment = 3, 32
	var file bytes.Buffer
	put(&file, []byte("GGUF"), uint32(version), f.tensorCount, f.settingCount, f.settings.Bytes(), f.index.Bytes())
	put(&file, make([]byte, -file.Len()&(alignment-1)), f.weights.Bytes())
	return file.Bytes()
}
