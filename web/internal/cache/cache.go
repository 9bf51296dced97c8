// Package cache keeps folders that are slow to make in the user's cache folder.
package cache

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// An entry that nothing has asked for in this long is deleted when another of its kind is made.
const lifetime = 7 * 24 * time.Hour

// Dir returns the folder for a key, which is a hash of at least 12 bytes. If there is none, it has
// fill make one. The folder appears whole or not at all, so programs may race for it.
func Dir(kind string, key []byte, fill func(dir string) error) (string, error) {
	root, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	root = filepath.Join(root, "dxplay", kind)
	dir := filepath.Join(root, fmt.Sprintf("%x", key[:12]))
	if markUsed(dir) {
		return dir, nil
	}
	if err := os.MkdirAll(root, 0o777); err != nil {
		return "", err
	}
	prune(root)
	partial, err := os.MkdirTemp(root, "partial")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(partial)
	if err := fill(partial); err != nil {
		return "", err
	}
	if err := os.Rename(partial, dir); err != nil && !markUsed(dir) {
		return "", err
	}
	return dir, nil
}

// markUsed reports whether the folder exists.
func markUsed(dir string) bool {
	now := time.Now()
	return os.Chtimes(dir, now, now) == nil
}

// prune does what it can: an entry that cannot be deleted only costs space.
func prune(root string) {
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > lifetime {
			os.RemoveAll(filepath.Join(root, entry.Name()))
		}
	}
}
