import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Values to bytes, as problem/wire.h has them. A kind is a type's name there: "int[][]". */
final class Wire {
    /** A result that cannot be taken as its type. */
    static final class Misfit extends RuntimeException {
        private static final long serialVersionUID = 1;

        Misfit(String message) {
            super(message);
        }
    }

    /** By the name of their class. */
    final Map<String, Nodes> tables = new LinkedHashMap<>();

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ByteBuffer number = wrap(new byte[Long.BYTES]);

    static ByteBuffer wrap(byte[] data) {
        return ByteBuffer.wrap(data).order(ByteOrder.nativeOrder());
    }

    /** Appends a number, a text, or an array of any of these. An array of bytes is a String. */
    Wire put(Object value) {
        if (value instanceof Integer) {
            bytes.write(number.putInt(0, (Integer) value).array(), 0, Integer.BYTES);
        } else if (value instanceof Long) {
            bytes.writeBytes(number.putLong(0, (Long) value).array());
        } else if (value instanceof Double) {
            bytes.writeBytes(number.putDouble(0, (Double) value).array());
        } else if (value instanceof Boolean) {
            bytes.write((Boolean) value ? 1 : 0);
        } else if (value instanceof Character) {
            char c = (Character) value;
            if (c > 0xFF) {
                throw new Misfit("returned the char " + (int) c + ", which does not fit a byte");
            }
            bytes.write(c);
        } else if (value instanceof String) {
            put(((String) value).getBytes(UTF_8));
        } else if (value instanceof byte[]) {
            put(((byte[]) value).length).bytes.writeBytes((byte[]) value);
        } else if (value instanceof int[]) {
            ByteBuffer all = wrap(new byte[((int[]) value).length * Integer.BYTES]);
            all.asIntBuffer().put((int[]) value);
            put(((int[]) value).length).bytes.writeBytes(all.array());
        } else {
            put(Array.getLength(value));
            for (int i = 0; i < Array.getLength(value); ++i) {
                put(Array.get(value, i));
            }
        }
        return this;
    }

    /** Appends what the user's code gave. An array may be any collection. */
    void putResult(String kind, Object value) {
        if (value == null && !tables.containsKey(kind) && !kind.equals("void")) {
            throw new Misfit("returned null");
        }
        putItem(kind, value);
    }

    private void putItem(String kind, Object value) {
        if (tables.containsKey(kind)) {
            put(tables.get(kind).rowOf(value));
        } else if (value instanceof Object[] || value instanceof Iterable) {
            List<Object> items = new ArrayList<>();
            Iterable<?> all =
                value instanceof Iterable ? (Iterable<?>) value : Arrays.asList((Object[]) value);
            for (Object item : all) {
                items.add(item);
            }
            put(items.size());
            String itemKind = kind.substring(0, kind.length() - 2);
            for (Object item : items) {
                putItem(itemKind, item);
            }
        } else if (value != null) {
            put(value);
        } else if (!kind.equals("void")) {
            throw new Misfit("returned an array with a null in it");
        }
    }

    byte[] toBytes() {
        return bytes.toByteArray();
    }
}
