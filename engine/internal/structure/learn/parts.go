package learn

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

// PartName picks out one chain, with the soft beliefs or without.
type PartName struct {
	Index     int
	DataAlone bool
}

// Part is a chain as far as it has run.
type Part struct {
	Name    PartName
	Stopped bool
	Tally   []byte
}

// PartNames lists the chains that should run a further leg, given the task's Parts. They may run at the same time.
func (t *Task) PartNames() ([]PartName, error) {
	if !t.Method.Averages {
		return nil, nil
	}
	r, err := t.resume()
	if err != nil {
		return nil, err
	}
	return r.due(), nil
}

// Part runs a chain for one more leg. When ctx ends, it returns what it has.
func (t *Task) Part(ctx context.Context, name PartName) (Part, error) {
	r, err := t.resume()
	if err != nil {
		return Part{}, err
	}
	if name.Index < 0 || name.Index >= posterior.Chains {
		return Part{}, fault.New("There is no part %d.", name.Index)
	}
	r.advance(ctx, name, func(done float64) float64 { return done })
	set := r.set(name)
	tally, err := encode(savedChain{set.fingerprint, t.Settings.Effort, set.chains[name.Index]})
	return Part{name, ctx.Err() != nil, tally}, err
}

// savedChain is what a Part's Tally holds.
type savedChain struct {
	Fingerprint uint64
	Effort      int
	Chain       *posterior.Checkpoint
}

// resume takes up the task's Parts. It passes over those that were run for another
// model, or with more effort, so that parts never change the result.
func (t *Task) resume() (*run, error) {
	r := t.newRun()
	for i, part := range t.Parts {
		if r.stopped = r.stopped || part.Stopped; part.Stopped && len(part.Tally) == 0 {
			continue
		}
		saved, err := decode(part.Tally)
		if err != nil || part.Name.Index < 0 || part.Name.Index >= posterior.Chains {
			return nil, fault.New("Part %d of the request cannot be used: it is not the result of a part.", i+1)
		}
		if set := r.set(part.Name); saved.Fingerprint == set.fingerprint && saved.Effort <= t.Settings.Effort {
			set.chains[part.Name.Index] = saved.Chain
		}
	}
	return r, nil
}

var checksums = crc64.MakeTable(crc64.ECMA)

// fingerprint stands for all that a chain depends on.
func (t *Task) fingerprint(m posterior.Model) uint64 {
	settings := t.Settings
	settings.Effort = 0
	return crc64.Update(t.checksum(), checksums, fmt.Append(nil, settings, m.Knowledge.All(), m.Knowledge.Tier, m.Knowledge.ComputedArcs()))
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
