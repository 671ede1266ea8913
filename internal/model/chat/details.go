package chat

// details are the blocks of a model's reasoning as OpenRouter gives them. They hold the signatures
// without which Claude and Gemini reject the next request, or lose their train of thought.
type details []map[string]any

// add joins the pieces of a text, since a signature is for the whole of it. Other blocks stay as they come.
func (d *details) add(pieces details) {
	for _, piece := range pieces {
		if n := len(*d); n > 0 && continues((*d)[n-1], piece) {
			join((*d)[n-1], piece)
		} else {
			*d = append(*d, piece)
		}
	}
}

func continues(block, piece map[string]any) bool {
	const text = "reasoning.text"
	startsAnother := textIn(block, "signature") != "" && textIn(piece, "text") != ""
	return textIn(block, "type") == text && textIn(piece, "type") == text && !startsAnother
}

func join(block, piece map[string]any) {
	whole := textIn(block, "text") + textIn(piece, "text")
	for field, value := range piece {
		if block[field] == nil || block[field] == "" {
			block[field] = value
		}
	}
	block["text"] = whole
}

func textIn(block map[string]any, field string) string {
	text, _ := block[field].(string)
	return text
}
