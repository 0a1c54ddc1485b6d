package chains

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc64"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/structure/posterior"
)

// ID picks out one chain, with the soft beliefs or without.
type ID struct {
	Index     int
	DataAlone bool
}

func (id ID) valid() bool { return id.Index >= 0 && id.Index < posterior.Chains }

// Saved is a chain as far as it has run. One that was stopped before it began has no Checkpoint.
type Saved struct {
	ID         ID
	Stopped    bool
	Checkpoint []byte
}

// savedChain is what a Checkpoint encodes.
type savedChain struct {
	Fingerprint uint64
	Effort      int
	Chain       *posterior.Checkpoint
}

// Resume starts a run from some saved chains. It passes over those that were run for
// another model, or with more effort, so that saved chains never change the result.
func (j Job) Resume(chains []Saved) (*Run, error) {
	r := newRun(j)
	for i, chain := range chains {
		if r.stopped = r.stopped || chain.Stopped; chain.Stopped && len(chain.Checkpoint) == 0 {
			continue
		}
		saved, err := decode(chain.Checkpoint)
		if err != nil || !chain.ID.valid() {
			return nil, fault.New("Part %d of the request cannot be used: it is not the result of a part.", i+1)
		}
		if set := r.set(chain.ID); saved.Fingerprint == set.fingerprint && saved.Effort <= j.Model.Effort {
			set.chains[chain.ID.Index] = saved.Chain
		}
	}
	return r, nil
}

// Extend runs a chain for one more segment. When ctx ends, it returns what it has.
func (r *Run) Extend(ctx context.Context, id ID) (Saved, error) {
	if !id.valid() {
		return Saved{}, fault.New("There is no part %d.", id.Index)
	}
	r.advance(ctx, id, func(done float64) float64 { return done })
	set := r.set(id)
	checkpoint, err := encode(savedChain{set.fingerprint, set.Effort, set.chains[id.Index]})
	return Saved{id, ctx.Err() != nil, checkpoint}, err
}

var checksums = crc64.MakeTable(crc64.ECMA)

// fingerprint stands for all that a chain depends on.
func (j Job) fingerprint(m posterior.Model) uint64 {
	return crc64.Checksum(fmt.Append(nil, j.Key, m.Knowledge.All(), m.Knowledge.Tier, m.Knowledge.ComputedArcs()), checksums)
}

func encode(saved savedChain) ([]byte, error) {
	var encoded bytes.Buffer
	err := gob.NewEncoder(&encoded).Encode(saved)
	return binary.LittleEndian.AppendUint64(encoded.Bytes(), crc64.Checksum(encoded.Bytes(), checksums)), err
}

func decode(encoded []byte) (saved savedChain, err error) {
	end := len(encoded) - crc64.Size
	if end < 0 || binary.LittleEndian.Uint64(encoded[end:]) != crc64.Checksum(encoded[:end], checksums) {
		return saved, errors.New("wrong checksum")
	}
	err = gob.NewDecoder(bytes.NewReader(encoded[:end])).Decode(&saved)
	return saved, err
}
