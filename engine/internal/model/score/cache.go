package score

// familyCache maps keys that are already hashes to scores, by linear probing.
// Unlike a Go map it hashes nothing again and is bounded: once full, it starts afresh.
type familyCache struct {
	slots []familySlot
	used  int
}

type familySlot struct {
	key   uint64 // 0 marks a free slot
	score float64
}

const (
	minSlots = 1 << 8
	maxSlots = 1 << 22 // 64 MB
)

func (c *familyCache) get(key uint64) (score float64, found bool) {
	if c.used == 0 {
		return 0, false
	}
	slot := c.find(key)
	return slot.score, slot.key == key
}

func (c *familyCache) find(key uint64) *familySlot {
	wrap := uint64(len(c.slots) - 1)
	for i := key & wrap; ; i = (i + 1) & wrap {
		if slot := &c.slots[i]; slot.key == key || slot.key == 0 {
			return slot
		}
	}
}

func (c *familyCache) put(key uint64, score float64) {
	if 2*c.used >= len(c.slots) {
		c.makeRoom()
	}
	*c.find(key) = familySlot{key, score}
	c.used++
}

func (c *familyCache) makeRoom() {
	if len(c.slots) == maxSlots {
		clear(c.slots)
		c.used = 0
		return
	}
	old := c.slots
	c.slots = make([]familySlot, max(minSlots, 4*len(old)))
	for _, slot := range old {
		if slot.key != 0 {
			*c.find(slot.key) = slot
		}
	}
}
