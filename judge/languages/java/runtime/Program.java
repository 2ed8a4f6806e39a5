import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A user's compiled classes, and how to call them. Builder writes it, and Host reads it. */
final class Program {
    static final String LOADER = "solution";

    /** A CALL of program/hosted.h. */
    static final class Head {
        final String name;
        final String[] inputs;
        final String result;
        final String declaration;

        Head(String[] words, int at) {
            name = words[at];
            inputs = words[at + 1].isEmpty() ? new String[0] : words[at + 1].split(" ");
            result = words[at + 2];
            declaration = words[at + 3];
        }

        String kindOf(int input) {
            return inputs[input].split("@")[0];
        }
    }

    final String path;
    final String role;
    final String className;
    final boolean isRun;

    /** A line for each class of nodes. The first `tables` travel on the wire. */
    final String[] nodes;
    final int tables;

    /** The one method; or for a run of calls the constructor, and then the methods. */
    final List<Head> heads = new ArrayList<>();
    final Map<String, byte[]> classes = new TreeMap<>();
    private final String[] words;

    /** From the words of a request to build, less the text. */
    Program(String[] words) {
        this.words = words;
        path = words[0];
        role = words[1];
        className = words[2];
        isRun = has("run");
        nodes = words[4].isEmpty() ? new String[0] : words[4].split("\n");
        tables = Integer.parseInt(words[5]);
        for (int at = 6; at < words.length; at += 4) {
            heads.add(new Head(words, at));
        }
    }

    boolean has(String trait) {
        return Arrays.asList(words[3].split(" ")).contains(trait);
    }

    void add(String trait) {
        words[3] += " " + trait;
    }

    static Program read(String file) throws IOException {
        try (InputStream stream = new FileInputStream(file)) {
            Input in = new Input(Wire.wrap(stream.readAllBytes()));
            Program program = new Program((String[]) in.read(String[].class));
            while (in.bytes.hasRemaining()) {
                program.classes.put((String) in.read(String.class), in.counted());
            }
            return program;
        }
    }

    byte[] toBytes() {
        Wire wire = new Wire().put(words);
        for (Map.Entry<String, byte[]> one : classes.entrySet()) {
            wire.put(one.getKey()).put(one.getValue());
        }
        return wire.toBytes();
    }

    /** It may be in a package; and with a prelude, in a class that an editor's template put around it. */
    private String fullName() {
        String found = className;
        for (String name : classes.keySet()) {
            if (name.equals(className) || name.endsWith("." + className)) return name;
            found = name.endsWith("$" + className) && has("prelude") ? name : found;
        }
        return found;
    }

    /** A new copy of the class, whose statics are not made yet. Of the harness it sees only the prelude. */
    Class<?> loadAfresh() throws ClassNotFoundException {
        return new ClassLoader(LOADER, ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes != null) return defineClass(name, bytes, 0, bytes.length);
                if (name.contains(".") && has("prelude")) return Class.forName(name);
                throw new ClassNotFoundException(name);
            }
        }.loadClass(fullName());
    }
}
