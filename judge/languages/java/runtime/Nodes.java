import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A table of problem/nodes.h to objects and back, by the names of their fields alone. */
final class Nodes {
    private final Field[] fields;
    private final String[] holdings;
    private final Constructor<?> constructor;
    private final List<Object> blanks = new ArrayList<>();
    private final List<Object> met = new ArrayList<>();
    private Map<Object, Integer> rows = new IdentityHashMap<>();
    private Object[] sent = {};

    /** The line is one of program/hosted.h. The class may be the user's own. */
    Nodes(Class<?> type, String line) throws ReflectiveOperationException {
        String[] words = line.split("[ :]");
        fields = new Field[words.length / 2];
        holdings = new String[fields.length];
        for (int i = 0; i < fields.length; ++i) {
            fields[i] = field(type, words[2 * i + 1]);
            holdings[i] = words[2 * i + 2];
        }
        Constructor<?> plainest = type.getDeclaredConstructors()[0];
        for (Constructor<?> one : type.getDeclaredConstructors()) {
            plainest = one.getParameterCount() < plainest.getParameterCount() ? one : plainest;
        }
        constructor = plainest;
        for (Type parameter : Fit.parametersOf(constructor)) {
            blanks.add(Array.get(Array.newInstance(Input.erased(parameter), 1), 0));
        }
    }

    /** The class as the site has it. Its constructors take nothing, the leading values, or every field. */
    static String recordSource(String line) {
        String[] words = line.split("[ :]");
        Map<String, String> types = Map.of("number", "int", "flag", "boolean", "link", words[0],
            "numbers", "List<Integer>", "links", "List<" + words[0] + ">");
        String text = "public static class " + words[0] + " { public " + words[0] + "() {}\n";
        List<String> parameters = new ArrayList<>();
        String body = "";
        for (int at = 1; at < words.length; at += 2) {
            String field = types.get(words[at + 1]) + " " + words[at];
            text += "public " + field + (words[at + 1].endsWith("s") ? " = new ArrayList<>();\n" : ";\n");
            parameters.add(field);
            body += "this." + words[at] + " = " + words[at] + ";";
            boolean isValue = !words[at + 1].startsWith("link");
            if (at + 2 == words.length || (isValue && words[at + 3].startsWith("link"))) {
                text += "public " + words[0] + "(" + String.join(", ", parameters) + ") {" + body + "}\n";
            }
        }
        return text + "}\n";
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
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

    void take(int[] cells, int[] lists) throws ReflectiveOperationException {
        sent = new Object[cells.length / fields.length];
        for (int row = 0; row < sent.length; ++row) {
            sent[row] = Fit.make(constructor, blanks);
        }
        for (int i = 0; i < cells.length; ++i) {
            int column = i % fields.length;
            fields[column].set(sent[i / fields.length], valueOf(holdings[column], cells[i], lists));
        }
    }

    private Object valueOf(String holds, int cell, int[] lists) {
        if (holds.equals("flag")) return cell != 0;
        if (!holds.endsWith("s")) return holds.equals("link") ? at(cell) : cell;
        List<Object> items = new ArrayList<>();
        for (int i = 1; i <= lists[cell]; ++i) {
            items.add(holds.equals("links") ? at(lists[cell + i]) : lists[cell + i]);
        }
        return items;
    }

    Object at(int row) {
        return row < 0 ? null : sent[row];
    }

    int rowOf(Object node) {
        if (node == null) return -1;
        Integer row = rows.putIfAbsent(node, met.size());
        if (row == null) {
            met.add(node);
        }
        return row == null ? met.size() - 1 : row;
    }

    void give(Wire output) throws IllegalAccessException {
        int[] cells = new int[fields.length];
        List<Integer> lists = new ArrayList<>();
        for (int i = 0; i < met.size() * fields.length; ++i) {
            cells = i < cells.length ? cells : Arrays.copyOf(cells, 2 * i);
            int column = i % fields.length;
            cells[i] = cellOf(holdings[column], fields[column].get(met.get(i / fields.length)), lists);
        }
        int[] became = new int[sent.length];
        for (int row = 0; row < sent.length; ++row) {
            became[row] = rows.getOrDefault(sent[row], -1);
        }
        output.put(Arrays.copyOf(cells, met.size() * fields.length)).put(lists.toArray()).put(became);
        met.clear();
        rows = new IdentityHashMap<>();
    }

    private int cellOf(String holds, Object value, List<Integer> lists) {
        if (holds.equals("flag")) return (Boolean) value ? 1 : 0;
        if (!holds.endsWith("s")) return holds.equals("link") ? rowOf(value) : ((Number) value).intValue();
        List<?> items = value == null ? List.of() : (List<?>) value;
        int place = lists.size();
        lists.add(items.size());
        for (Object item : items) {
            lists.add(holds.equals("links") ? rowOf(item) : (Integer) item);
        }
        return place;
    }
}
