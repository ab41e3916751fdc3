package console

// Alert shows text in a message of the system's own, and waits for it to be dismissed, if the game
// was started by a double-click on Windows or macOS, where nobody sees standard error.
func Alert(text string) { alert(text) }
