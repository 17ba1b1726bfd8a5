import java.util.Scanner;

/** Speaks CodinGame's protocol, in either game. It likes centres, and then corners. */
public class CentreBot {
    static int worth(int row, int col) {
        if (row % 3 == 1 && col % 3 == 1) {
            return 2;
        }
        return row % 3 != 1 && col % 3 != 1 ? 1 : 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            in.nextInt(); // the other side's row and column, or -1 -1
            in.nextInt();
            int count = in.nextInt();
            int bestRow = -1;
            int bestCol = -1;
            for (int i = 0; i < count; i++) {
                int row = in.nextInt();
                int col = in.nextInt();
                if (bestRow < 0 || worth(row, col) > worth(bestRow, bestCol)) {
                    bestRow = row;
                    bestCol = col;
                }
            }
            System.out.println(bestRow + " " + bestCol);
        }
    }
}
