package english

// ShapeOf is the same for sentences that differ only in their values.
func ShapeOf(s Sentence) string {
	shape, at := string(s.Phase), 0
	for _, slot := range Slots(s) {
		if slot.Quoted {
			shape, at = shape+s.Text[at:slot.Start], slot.End
		}
	}
	return shape + s.Text[at:]
}
