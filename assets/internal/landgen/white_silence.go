package main

func whiteSilence() map[string]painting { return nil }
