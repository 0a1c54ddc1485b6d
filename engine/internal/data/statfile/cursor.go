package statfile

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

const bufferSize = 1 << 16

// cursor reads a file's fields in order. It keeps the first fault, after which it yields only zeros.
type cursor struct {
	source  *io.SectionReader
	buffer  *bufio.Reader
	at      int64
	order   binary.ByteOrder
	program string
	part    string // what is being read, for a refusal
	err     error
}

func newCursor(source *io.SectionReader, program string) *cursor {
	c := &cursor{source: source, buffer: bufio.NewReaderSize(nil, bufferSize), order: binary.LittleEndian, program: program, part: "its header"}
	c.seek(0)
	return c
}

func (c *cursor) left() int64 { return c.source.Size() - c.at }

func (c *cursor) seek(to int64) {
	c.at = to
	c.buffer.Reset(io.NewSectionReader(c.source, to, c.left()))
}

func (c *cursor) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *cursor) cutShort() {
	c.fail(fmt.Errorf("this %s file is cut short or damaged: it ends within %s. Copy or download it again, or save it again from %[1]s", c.program, c.part))
}

func (c *cursor) damaged(format string, args ...any) {
	c.fail(fmt.Errorf("this %s file is damaged: %s. Copy or download it again, or save it again from %[1]s", c.program, fmt.Sprintf(format, args...)))
}

// has reports whether so many items of a size are left, and fails if not.
func (c *cursor) has(count, size int64) bool {
	if count < 0 || size < 0 {
		c.damaged("a length in %s is negative", c.part)
	} else if size > 0 && count > c.left()/size {
		c.cutShort()
	}
	return c.err == nil
}

// fill reads as many bytes as there is room for.
func (c *cursor) fill(into []byte) []byte {
	if !c.has(int64(len(into)), 1) {
		clear(into)
		return into
	}
	if _, err := io.ReadFull(c.buffer, into); errors.Is(err, io.EOF) {
		c.cutShort()
	} else {
		c.fail(err)
	}
	c.at += int64(len(into))
	return into
}

// bytes returns nil after a fault.
func (c *cursor) bytes(count int64) []byte {
	if !c.has(count, 1) {
		return nil
	}
	return c.fill(make([]byte, count))
}

func (c *cursor) skip(count int64) {
	if !c.has(count, 1) {
		return
	}
	if count > bufferSize {
		c.seek(c.at + count)
		return
	}
	_, err := c.buffer.Discard(int(count))
	c.fail(err)
	c.at += count
}

// unsigned reads a number of up to eight bytes.
func (c *cursor) unsigned(size int) int64 {
	return int64(unsigned(c.order, c.fill(make([]byte, size))))
}

func (c *cursor) int32() int64 { return int64(int32(c.unsigned(4))) }

func (c *cursor) float() float64 { return math.Float64frombits(uint64(c.unsigned(8))) }

// accept reads a mark, if that comes next.
func (c *cursor) accept(mark string) bool {
	next, _ := c.buffer.Peek(len(mark)) // too few bytes are no such mark
	if c.err != nil || string(next) != mark {
		return false
	}
	c.skip(int64(len(mark)))
	return true
}

// expect reads a mark that must come next.
func (c *cursor) expect(mark string) {
	if c.has(int64(len(mark)), 1) && !c.accept(mark) {
		c.damaged("%s is not where it should be", mark)
	}
}

func unsigned(order binary.ByteOrder, field []byte) (n uint64) {
	for i, b := range field {
		if order == binary.BigEndian {
			i = len(field) - 1 - i
		}
		n |= uint64(b) << (8 * i)
	}
	return n
}
