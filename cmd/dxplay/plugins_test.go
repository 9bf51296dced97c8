package main

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

func TestTheCacheKeepsTheNewestPlugins(t *testing.T) {
	const surplus = 3
	dir := t.TempDir()
	path := func(i int) string { return filepath.Join(dir, "wazero-1", strconv.Itoa(i)) }
	for i := range cachedPlugins + surplus {
		written := time.Unix(int64(1e9+60*i), 0)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path(i)), 0o777), os.WriteFile(path(i), nil, 0o666), os.Chtimes(path(i), written, written)); err != nil {
			t.Fatal(err)
		}
	}
	trimCache(dir)
	for i := range cachedPlugins + surplus {
		if _, err := os.Stat(path(i)); (err == nil) != (i >= surplus) {
			t.Errorf("file %d: %v", i, err)
		}
	}
}
