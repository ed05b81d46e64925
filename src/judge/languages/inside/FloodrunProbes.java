/** What the probes in a copy of a program call. watch/trace.rs reads what they write. */
final class FloodrunProbes {
    /** A LeetCode class is given a `System.out` that prints nothing. */
    private static final java.io.PrintStream OUTPUT =
            new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out));

    private static final int[] COUNTS = new int[8192];
    private static long fuel = 60_000_000;

    private FloodrunProbes() {}

    static boolean burn(int cost) {
        if ((fuel -= cost) < 0) {
            Runtime.getRuntime().halt(1);
        }
        return true;
    }

    private static boolean write(int site, Object value) {
        int count = ++COUNTS[site];
        if (count <= 2048 || count % 256 == 0) {
            StringBuilder line = new StringBuilder("\001").append(site);
            addNumbers(line, value, 2);
            OUTPUT.print(line.append('\n'));
        }
        return burn(1);
    }

    private static void addNumbers(StringBuilder line, Object value, int depth) {
        if (value instanceof Number) {
            line.append(' ').append(((Number) value).longValue());
        } else if (value instanceof int[] && ((int[]) value).length <= 6) {
            for (int number : (int[]) value) {
                line.append(' ').append(number);
            }
        } else if (value != null && depth > 0) {
            for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
                addField(line, field, value, depth);
            }
        }
    }

    private static void addField(
            StringBuilder line, java.lang.reflect.Field field, Object owner, int depth) {
        boolean isOwn = owner.getClass().getClassLoader() != null;
        int modifiers = field.getModifiers();
        if (java.lang.reflect.Modifier.isStatic(modifiers)
                || !(isOwn || java.lang.reflect.Modifier.isPublic(modifiers))) {
            return;
        }
        try {
            field.setAccessible(true);
            addNumbers(line, field.get(owner), depth - 1);
        } catch (IllegalAccessException | RuntimeException closed) {
            // It has nothing to show.
        }
    }

    static void note(int site) {
        write(site, null);
    }

    static boolean look(int site, int first, int second) {
        return write(site, new int[] {first, second});
    }

    static boolean test(int site, boolean holds) {
        write(site, holds ? 1 : 0);
        return holds;
    }

    static <T> T value(int site, T value) {
        write(site, value);
        return value;
    }

    // Boxed, a number would choose another overload in the program, as in `list.remove(index)`.
    static int value(int site, int value) {
        write(site, value);
        return value;
    }

    static long value(int site, long value) {
        write(site, value);
        return value;
    }

    static short value(int site, short value) {
        write(site, value);
        return value;
    }

    static char value(int site, char value) {
        write(site, null);
        return value;
    }
}
