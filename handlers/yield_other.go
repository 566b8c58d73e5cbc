//go:build !linux

package handlers

func yieldCore() {}
