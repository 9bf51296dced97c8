// Package npm installs the site's locked packages in the user's cache, since the source may be read-only.
package npm

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/dxplay/dxplay/web/internal/cache"
)

// Install returns a node_modules folder for the package in a folder. scope is npm's flag --omit=dev or --include=dev.
func Install(folder, scope string) (string, error) {
	lock, lockErr := os.ReadFile(filepath.Join(folder, "package-lock.json"))
	manifest, manifestErr := os.ReadFile(filepath.Join(folder, "package.json"))
	if err := errors.Join(lockErr, manifestErr); err != nil {
		return "", err
	}
	key := sha256.Sum256(append([]byte(scope), lock...))
	dir, err := cache.Dir("npm", key[:], func(dir string) error {
		log.Print("Installing packages with npm")
		err := errors.Join(
			os.WriteFile(filepath.Join(dir, "package-lock.json"), lock, 0o666),
			os.WriteFile(filepath.Join(dir, "package.json"), manifest, 0o666))
		if err != nil {
			return err
		}
		install := exec.Command("npm", "ci", scope, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
		install.Dir, install.Stderr = dir, os.Stderr
		if err := install.Run(); err != nil {
			return fmt.Errorf("npm ci (building the site needs Node.js): %w", err)
		}
		return nil
	})
	return filepath.Join(dir, "node_modules"), err
}
