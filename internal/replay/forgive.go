package replay

// Forgive drops a refused request that no check has expected, which would stop each later action.
func (p *Player) Forgive() { p.refused = nil }
