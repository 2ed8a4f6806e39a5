import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** A user's compiled classes, and how to call them. Builder writes it, and Host reads it. */
final class Program {
    static final String LOADER = "solution";

    final String path;
    final String className;
    final String method;
    final String[] inputs;
    final String output;
    final Map<String, byte[]> classes = new TreeMap<>();

    Program(String path, String className, String method, String inputs, String output) {
        this.path = path;
        this.className = className;
        this.method = method;
        this.inputs = inputs.split(",");
        this.output = output;
    }

    static Program read(String file) throws IOException {
        try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
            Program program =
                new Program(in.readUTF(), in.readUTF(), in.readUTF(), in.readUTF(), in.readUTF());
            for (int left = in.readInt(); left > 0; --left) {
                program.classes.put(in.readUTF(), in.readNBytes(in.readInt()));
            }
            return program;
        }
    }

    byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            for (String text : new String[] {path, className, method, String.join(",", inputs), output}) {
                out.writeUTF(text);
            }
            out.writeInt(classes.size());
            for (Map.Entry<String, byte[]> one : classes.entrySet()) {
                out.writeUTF(one.getKey());
                out.writeInt(one.getValue().length);
                out.write(one.getValue());
            }
        }
        return bytes.toByteArray();
    }

    Class<?>[] parameterTypes() {
        Class<?>[] types = new Class<?>[inputs.length];
        for (int i = 0; i < types.length; ++i) {
            types[i] = Wire.classOf(inputs[i]);
        }
        return types;
    }

    /** A new copy of the class, whose statics have not been made yet. It cannot see the harness. */
    Class<?> loadAfresh() throws ClassNotFoundException {
        return new ClassLoader(LOADER, ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, bytes, 0, bytes.length);
            }
        }.loadClass(className);
    }
}
