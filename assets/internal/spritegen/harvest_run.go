package main

func harvestRun() []sprite { return nil }
