import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Lists and trees to and from their values in level order, with no recursion. Their class may be any. */
final class Nodes {
    private static final long NO_NODE = Long.MIN_VALUE;

    private final Class<?> type;
    private final Field value;
    private final Field[] sides;

    /** Of the last list or tree that was made, the root first. */
    final List<Object> made = new ArrayList<>();

    Nodes(Class<?> type, String kind) throws ReflectiveOperationException {
        this.type = type;
        value = field("val");
        sides = kind.equals("ListNode") ? new Field[] {field("next")}
                                        : new Field[] {field("left"), field("right")};
    }

    private Field field(String name) throws NoSuchFieldException {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new NoSuchFieldException(type.getSimpleName() + "." + name);
    }

    Object link(long[] values) throws ReflectiveOperationException {
        Object outer = Fit.outerOf(type);
        Constructor<?> make = outer == null ? type.getDeclaredConstructor(int.class)
                                            : type.getDeclaredConstructor(outer.getClass(), int.class);
        make.setAccessible(true);
        for (int i = 0; i < values.length; ++i) {
            if (values[i] != NO_NODE) {
                int number = (int) values[i];
                Object node = outer == null ? make.newInstance(number) : make.newInstance(outer, number);
                if (i > 0) {
                    sides[(i - 1) % sides.length].set(made.get((i - 1) / sides.length), node);
                }
                made.add(node);
            }
        }
        return made.isEmpty() ? null : made.get(0);
    }

    Object withValue(int wanted) throws IllegalAccessException {
        for (Object node : made) {
            if (value.getLong(node) == wanted) {
                return node;
            }
        }
        throw new Wire.Misfit("the case has no node with the value " + wanted);
    }

    void tieTail(int index) throws IllegalAccessException {
        if (index >= 0 && index < made.size()) {
            sides[0].set(made.get(made.size() - 1), made.get(index));
        }
    }

    long[] levelOrder(Object root, boolean alone) throws IllegalAccessException {
        if (!alone && hasCycle(root)) {
            throw new Wire.Misfit("the resulting " + (sides.length == 1 ? "list" : "tree") + " has a cycle");
        }
        List<Object> slots = new ArrayList<>(List.of(root));
        int count = 0;
        for (int i = 0; i < slots.size(); ++i) {
            count = slots.get(i) == null ? count : i + 1;
            for (int side = 0; side < sides.length && slots.get(i) != null && !alone; ++side) {
                slots.add(sides[side].get(slots.get(i)));
            }
        }
        long[] values = new long[count];
        for (int i = 0; i < count; ++i) {
            values[i] = slots.get(i) == null ? NO_NODE : value.getLong(slots.get(i));
        }
        return values;
    }

    /** Subtrees may be shared. But a search that never ends meets the ancestor that it last marked. */
    private boolean hasCycle(Object root) throws IllegalAccessException {
        ArrayDeque<Object[]> steps = new ArrayDeque<>();
        steps.push(new Object[] {root, null, 1});
        while (!steps.isEmpty()) {
            Object[] step = steps.pop();
            int depth = (Integer) step[2];
            if (step[0] == step[1]) {
                return true;
            }
            for (Field side : sides) {
                Object child = side.get(step[0]);
                if (child != null) {
                    steps.push(new Object[] {child, step[Integer.bitCount(depth) == 1 ? 0 : 1], depth + 1});
                }
            }
        }
        return false;
    }
}
