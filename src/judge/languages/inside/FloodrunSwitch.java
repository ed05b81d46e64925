/** Turns on the edits that open a program's input. fix/switched.rs writes them there. */
final class FloodrunSwitch {
    private static final int[] EDITS = new int[3];
    private static long fuel;

    static {
        StringBuilder line = new StringBuilder();
        try {
            while (line.length() < 48) {
                line.append((char) System.in.read());
            }
        } catch (java.io.IOException unreadable) {
            throw new IllegalStateException(unreadable);
        }
        java.util.StringTokenizer words = new java.util.StringTokenizer(line.toString());
        words.nextToken();
        fuel = Long.parseLong(words.nextToken());
        for (int at = 0; at < EDITS.length; at++) {
            EDITS[at] = Integer.parseInt(words.nextToken());
        }
    }

    private FloodrunSwitch() {}

    static boolean on(int edit) {
        return edit == EDITS[0] || edit == EDITS[1] || edit == EDITS[2];
    }

    static boolean burn(int cost) {
        if ((fuel -= cost) < 0) {
            throw new Error("hung");
        }
        return true;
    }
}
