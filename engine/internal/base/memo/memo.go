// Package memo remembers answers that are slow to compute.
package memo

// Latest is a cache of one value. A pointer in a key counts by identity, so a
// look-up never walks through a dataset.
type Latest[Key comparable, Value any] struct {
	key   *Key
	value Value
}

// Get returns the value for a key. One that comes with an error is not kept.
func (l *Latest[Key, Value]) Get(key Key, compute func() (Value, error)) (Value, error) {
	if l.key != nil && *l.key == key {
		return l.value, nil
	}
	*l = Latest[Key, Value]{} // the old value may be large
	value, err := compute()
	if err == nil {
		l.key, l.value = &key, value
	}
	return value, err
}
