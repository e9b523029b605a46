class Solution {
public:
    void move(int n, int from, int to, int via) {
        if (n == 0) return;
        move(n - 1, from, via, to);
        cout << from << " to " << to << endl;
        move(n - 1, via, to, from);
    }
};
