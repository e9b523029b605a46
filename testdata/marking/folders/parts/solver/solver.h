void carry(int n, char from, char to, char via);
