package sqlite

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"strings"
)

// SQLite applies whatever log it finds beside a file, and so damages a copy that was put in the
// file's place after a crash. A stamp ties the two together. It is the header's user_version, which
// every commit changes: its high half is the low half of the stamp before, and its low half is random.
// A log is the file's if its first stamp follows the file's, or if the file has one of its stamps already.
//
// The layouts read here are SQLite's "Database File Format", sections 1.3 and 4.
const (
	fileMagic      = "SQLite format 3\x00"
	fileHeaderSize = 100
	versionOffset  = 18 // 2 in WAL mode
	stampOffset    = 60

	logMagic        = 0x377f0682 // plus 1 if its checksums are big-endian
	logHeaderSize   = 32
	frameHeaderSize = 24
)

// ErrNotDatabase is for a file whose header is not SQLite's.
var ErrNotDatabase = errors.New("file is not a database")

func nextStamp(previous uint32) uint32 { return previous<<16 | rand.Uint32()>>16 }

func setStampSQL(stamp uint32) string { return fmt.Sprint(`PRAGMA user_version = `, int32(stamp)) }

// HasForeignLog reports whether the log beside a database was written for another file.
// The process must not have the database open: closing a file drops all its POSIX locks.
func HasForeignLog(path string) (bool, error) {
	header, err := readHeader(path)
	if err != nil {
		return false, err
	}
	stamps, frames, err := readStamps(path + "-wal")
	if err != nil || frames == 0 {
		return false, err
	}
	if again, err := readHeader(path); err != nil || again != header {
		return false, err // a running server has just applied it
	}
	if header[versionOffset] != 2 {
		return true, nil
	}
	own := binary.BigEndian.Uint32(header[stampOffset:])
	for i, stamp := range stamps {
		if stamp == own || i == 0 && stamp>>16 == own&0xffff {
			return false, nil
		}
	}
	return len(stamps) > 0, nil
}

// readHeader gives zeros for an empty file.
func readHeader(path string) (header [fileHeaderSize]byte, err error) {
	file, err := os.Open(path)
	if err != nil {
		return header, err
	}
	defer file.Close()
	switch _, err := io.ReadFull(file, header[:]); {
	case errors.Is(err, io.EOF):
		return header, nil
	case errors.Is(err, io.ErrUnexpectedEOF), err == nil && !strings.HasPrefix(string(header[:]), fileMagic):
		return header, ErrNotDatabase
	default:
		return header, err
	}
}

// readStamps reads a log as far as SQLite would, and gives the stamp of each first page in it.
func readStamps(path string) (stamps []uint32, frames int, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, 0, nil
	} else if err != nil {
		return nil, 0, err
	}
	defer file.Close()
	log, word := bufio.NewReader(file), binary.BigEndian.Uint32

	header := make([]byte, logHeaderSize)
	if _, err := io.ReadFull(log, header); err != nil {
		return nil, 0, unlessEOF(err)
	}
	sum, pageSize := checksum{order: binary.LittleEndian}, word(header[8:])
	if word(header) == logMagic+1 {
		sum.order = binary.BigEndian
	}
	if sum.add(header[:24]); word(header)&^1 != logMagic || pageSize < 512 || pageSize > 1<<16 || pageSize%8 != 0 || !sum.is(header[24:]) {
		return nil, 0, nil
	}
	for frame := make([]byte, frameHeaderSize+pageSize); ; frames++ {
		if _, err := io.ReadFull(log, frame); err != nil {
			return stamps, frames, unlessEOF(err)
		}
		sum.add(frame[:8])
		if sum.add(frame[frameHeaderSize:]); !sum.is(frame[16:]) {
			return stamps, frames, nil // torn, or left from before the log was restarted
		}
		if word(frame) == 1 {
			stamps = append(stamps, word(frame[frameHeaderSize+stampOffset:]))
		}
	}
}

func unlessEOF(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil
	}
	return err
}

// checksum is the running checksum of a log.
type checksum struct {
	order binary.ByteOrder
	a, b  uint32
}

func (c *checksum) add(data []byte) {
	for ; len(data) > 0; data = data[8:] {
		c.a += c.order.Uint32(data) + c.b
		c.b += c.order.Uint32(data[4:]) + c.a
	}
}

func (c *checksum) is(stored []byte) bool {
	return c.a == binary.BigEndian.Uint32(stored) && c.b == binary.BigEndian.Uint32(stored[4:])
}
