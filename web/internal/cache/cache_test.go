package cache

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func useTemporaryCache(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, dir)
	}
}

func mustDir(t *testing.T, key string, fills *int) string {
	t.Helper()
	dir, err := Dir("kind", []byte(key), func(dir string) error {
		*fills++
		return os.WriteFile(filepath.Join(dir, "file"), nil, 0o666)
	})
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestFillsOnce(t *testing.T) {
	useTemporaryCache(t)
	fills := 0
	if first, second := mustDir(t, "the first key", &fills), mustDir(t, "the first key", &fills); first != second || fills != 1 {
		t.Errorf("got %s, then %s, after %d fills", first, second, fills)
	}
}

func TestFailureLeavesNothing(t *testing.T) {
	useTemporaryCache(t)
	failure := errors.New("no")
	if _, err := Dir("kind", []byte("the first key"), func(string) error { return failure }); !errors.Is(err, failure) {
		t.Fatalf("got %v", err)
	}
	fills := 0
	entries, _ := os.ReadDir(filepath.Dir(mustDir(t, "the first key", &fills)))
	if fills != 1 || len(entries) != 1 {
		t.Errorf("%d fills left %d entries", fills, len(entries))
	}
}

func TestOldEntriesGo(t *testing.T) {
	useTemporaryCache(t)
	fills := 0
	old, recent := mustDir(t, "the first key", &fills), mustDir(t, "the second key", &fills)
	then := time.Now().Add(-2 * lifetime)
	if err := os.Chtimes(old, then, then); err != nil {
		t.Fatal(err)
	}
	mustDir(t, "the third key", &fills)
	if markUsed(old) || !markUsed(recent) {
		t.Error("only the old entry should be gone")
	}
}
