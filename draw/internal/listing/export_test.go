package listing

// EndStatement lets the tests write statements of their own.
func (l Language) EndStatement() string { return l.endStatement }
