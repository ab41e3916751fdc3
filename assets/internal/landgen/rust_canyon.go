package main

func rustCanyon() map[string]painting { return nil }
