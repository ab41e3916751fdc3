package main

func whiteSilence() []sprite { return nil }
