package compile

// Release lifts the write guard, for a page that a person takes over. The keeper is of no use afterwards.
func (k *Keeper) Release() {
	if k != nil {
		k.watch.Store(nil)
		k.player.Observer = nil
	}
}
