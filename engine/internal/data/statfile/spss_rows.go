package statfile

import (
	"bufio"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/table"
)

// The ways in which rows are stored.
const (
	uncompressed = iota
	bytecoded
	zlibBytecoded
)

// The bytecodes. Those between the first two are small numbers.
const (
	paddingCode = 0
	endCode     = 252
	literalCode = 253
	spacesCode  = 254
	missingCode = 255
)

const systemMissing = -math.MaxFloat64

var spssEpoch = time.Date(1582, time.October, 14, 0, 0, 0, 0, time.UTC)

type spssRows struct {
	*spssDictionary
	stored  *io.SectionReader
	stream  *bufio.Reader
	codes   []byte // those of the current block that are left
	block   [slotSize]byte
	row     []byte
	joined  []byte
	read    int64
	missing [][]string // each variable's codes, as cells
}

func newSPSSRows(d *spssDictionary) *spssRows {
	d.part = "its rows"
	size := d.left()
	if d.compression == zlibBytecoded {
		d.skip(8) // this header's own place
		trailer, trailerSize := d.unsigned(8), d.unsigned(8)
		if size = trailer - d.at; d.has(size, 1) && d.has(trailerSize, 1) {
			d.has(size+trailerSize, 1)
		}
	} else if d.compression != uncompressed && d.compression != bytecoded {
		d.damaged("its header names an unknown compression")
	}
	if d.err != nil {
		return nil
	}
	r := &spssRows{spssDictionary: d, stored: io.NewSectionReader(d.source, d.at, size), row: make([]byte, slotSize*len(d.bySlot))}
	if r.stream = bufio.NewReaderSize(r.stored, bufferSize); d.compression == zlibBytecoded {
		r.stream = bufio.NewReader(&zlibBlocks{packed: r.stream})
	}
	for _, v := range d.variables {
		codes := v.missing
		if v.hasRange {
			codes = codes[2:]
		}
		r.missing = append(r.missing, lists.Map(codes, func(code []byte) string { return d.spell(v, code) }))
	}
	return r
}

func (r *spssRows) done() float64 {
	at, _ := r.stored.Seek(0, io.SeekCurrent) // cannot fail
	return float64(at) / float64(r.stored.Size())
}

func (r *spssRows) next(cells []string) error {
	if err := r.readRow(); err != nil {
		return err
	}
	for i, v := range r.variables {
		field := r.row[slotSize*v.slot:][:slotSize]
		if v.width > 0 {
			r.joined = r.joined[:0]
			for _, segment := range v.segments {
				r.joined = append(r.joined, r.row[slotSize*segment.slot:][:segment.width]...)
			}
			field = r.joined
		}
		cell := r.spell(v, field)
		isInRange := v.hasRange && r.number(v.missing[0]) <= r.number(field) && r.number(field) <= r.number(v.missing[1])
		if cell != "" && (isInRange || slices.Contains(r.missing[i], cell)) {
			cell = v.missed(cell, v.Labels[cell])
		}
		cells[i] = cell
	}
	return nil
}

func (d *spssDictionary) number(field []byte) float64 {
	return math.Float64frombits(d.order.Uint64(field))
}

// spell returns a value as a cell of the variable.
func (d *spssDictionary) spell(v *spssVariable, field []byte) string {
	if v.width > 0 {
		return d.text.cell(field)
	}
	switch x := d.number(field); {
	case x == systemMissing || math.IsNaN(x):
		return ""
	case v.Kind == table.Dates:
		return table.SpellMoment(spssEpoch, x)
	case v.Kind.IsClock():
		return table.SpellClock(x, v.Kind == table.Seconds)
	default:
		return table.SpellNumber(x, 64)
	}
}

// readRow returns io.EOF only where the header says that the rows end. A negative count there leaves it open.
func (r *spssRows) readRow() error {
	slots, err := 0, error(nil)
	for ; slots < len(r.bySlot); slots++ {
		if err = r.readSlot(r.row[slotSize*slots:][:slotSize]); err != nil {
			break
		}
	}
	isEnd := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	switch {
	case isEnd && r.read == r.cases, errors.Is(err, io.EOF) && slots == 0 && r.cases < 0:
		return io.EOF
	case isEnd:
		if r.part = fmt.Sprint("row ", r.read+1); r.cases >= 0 {
			r.part += fmt.Sprint(" of ", r.cases)
		}
		r.cutShort()
	case errors.Is(err, errUnpacking):
		r.damaged("its rows cannot be unpacked")
	case err != nil:
		return err
	case r.read == r.cases:
		r.damaged("it has more than the %d rows that its header states", r.cases)
	}
	r.read++
	return r.err
}

func (r *spssRows) readSlot(slot []byte) error {
	if r.compression == uncompressed {
		_, err := io.ReadFull(r.stream, slot)
		return err
	}
	for len(r.codes) == 0 || r.codes[0] == paddingCode {
		if len(r.codes) > 0 {
			r.codes = r.codes[1:]
			continue
		}
		if _, err := io.ReadFull(r.stream, r.block[:]); err != nil {
			return err
		}
		r.codes = r.block[:]
	}
	code := r.codes[0]
	switch r.codes = r.codes[1:]; code {
	case endCode:
		if _, err := io.Copy(io.Discard, r.stream); err != nil { // zlib checks its sum at the end
			return err
		}
		return io.EOF
	case literalCode:
		if _, err := io.ReadFull(r.stream, slot); errors.Is(err, io.EOF) {
			return io.ErrUnexpectedEOF
		} else if err != nil {
			return err
		}
	case spacesCode:
		copy(slot, "        ")
	case missingCode:
		r.order.PutUint64(slot, math.Float64bits(systemMissing))
	default:
		r.order.PutUint64(slot, math.Float64bits(float64(code)-r.bias))
	}
	return nil
}

var errUnpacking = errors.New("zlib refuses a block")

// zlibBlocks unpacks streams that lie end to end.
type zlibBlocks struct {
	packed   *bufio.Reader
	block    io.Reader
	isWithin bool
	unpacked int
}

func (z *zlibBlocks) Read(into []byte) (n int, err error) {
	for n == 0 && err == nil {
		if !z.isWithin {
			if _, err := z.packed.Peek(1); err != nil {
				return 0, err
			}
			if z.isWithin = true; z.startBlock() != nil {
				return 0, errUnpacking
			}
		}
		if n, err = z.block.Read(into); errors.Is(err, io.EOF) {
			z.isWithin, err = false, nil
		}
	}
	if z.unpacked += n; z.unpacked > table.MaxBytes {
		return 0, errTooLarge
	} else if err != nil {
		return 0, errUnpacking
	}
	return n, nil
}

func (z *zlibBlocks) startBlock() (err error) {
	if earlier, ok := z.block.(zlib.Resetter); ok {
		return earlier.Reset(z.packed, nil)
	}
	z.block, err = zlib.NewReader(z.packed)
	return err
}
