import java.io.*;
import java.util.*;

/** Calls a LeetCode class on the grid from standard input. It goes below the class. */
final class LeetCodeHarness {
    /** Replaced by the class's full name. */
    private static final String CLASS_NAME = "CLASS-NAME";

    private LeetCodeHarness() {}

    public static void main(String[] arguments) throws Throwable {
        PrintStream output = System.out;
        System.setOut(new PrintStream(new Nowhere()));
        // Before the grid is read, since a copy that holds many edits reads its switch first.
        Class<?> solution = Class.forName(CLASS_NAME);
        String text = new BufferedReader(new InputStreamReader(System.in, "UTF-8")).readLine();
        String[] rows = text.substring(2, text.length() - 2).split("\\],\\[");
        int[][] grid = new int[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            String[] cells = rows[row].split(",");
            grid[row] = new int[cells.length];
            for (int col = 0; col < cells.length; col++) {
                grid[row][col] = Integer.parseInt(cells[col]);
            }
        }

        try {
            java.lang.reflect.Constructor<?> constructor = solution.getDeclaredConstructor();
            java.lang.reflect.Method method =
                    solution.getDeclaredMethod("maximumMinutes", int[][].class);
            constructor.setAccessible(true);
            method.setAccessible(true);
            output.println(method.invoke(constructor.newInstance(), (Object) grid));
            output.flush();
        } catch (java.lang.reflect.InvocationTargetException wrapper) {
            throw withoutHarness(wrapper.getCause());
        } finally {
            System.setOut(output);
        }
    }

    private static Throwable withoutHarness(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        int count = 0;
        while (count < frames.length && !frames[count].getClassName().contains(".reflect.")) {
            count++;
        }
        error.setStackTrace(Arrays.copyOf(frames, count));
        return error;
    }

    private static final class Nowhere extends OutputStream {
        @Override
        public void write(int ignored) {}

        @Override
        public void write(byte[] ignored, int start, int length) {}
    }
}
