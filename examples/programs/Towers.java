/** The Tower of Hanoi, as a lecturer might write it. */
public class Towers {
    static void carry(int discs, char from, char spare, char to) {
        if (discs == 0) {
            return;
        }
        carry(discs - 1, from, to, spare);
        System.out.println(from + " to " + to);
        carry(discs - 1, spare, from, to);
    }

    public static void main(String[] args) {
        carry(3, 'L', 'M', 'R');
    }
}
