import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Values to and from bytes, as program/wire.h has them. */
final class Wire {
    /** A result that cannot be taken as its type. */
    static final class Misfit extends RuntimeException {
        private static final long serialVersionUID = 1;

        Misfit(String message) {
            super(message);
        }
    }

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ByteBuffer number = wrap(new byte[Long.BYTES]);

    static ByteBuffer wrap(byte[] data) {
        return ByteBuffer.wrap(data).order(ByteOrder.nativeOrder());
    }

    static Class<?> classOf(String type) {
        switch (type) {
            case "int": return int.class;
            case "long": return long.class;
            case "double": return double.class;
            case "char": return char.class;
            case "String": return String.class;
            default: return Array.newInstance(classOf(type.substring(0, type.length() - 2)), 0).getClass();
        }
    }

    static Object read(ByteBuffer in, Class<?> type) {
        if (type == int.class) return in.getInt();
        if (type == long.class) return in.getLong();
        if (type == double.class) return in.getDouble();
        if (type == char.class) return (char) (in.get() & 0xFF);
        int count = in.getInt();
        if (type == String.class) {
            in.position(in.position() + count);
            return new String(in.array(), in.position() - count, count, UTF_8);
        }
        Object array = Array.newInstance(type.getComponentType(), count);
        for (int i = 0; i < count; ++i) {
            Array.set(array, i, read(in, type.getComponentType()));
        }
        return array;
    }

    /** Appends one of the nine types, or an array of bytes as a String. */
    Wire put(Object value) {
        if (value == null) {
            throw new Misfit(bytes.size() == 0 ? "returned null" : "returned an array with a null in it");
        } else if (value instanceof Integer) {
            bytes.write(number.putInt(0, (Integer) value).array(), 0, Integer.BYTES);
        } else if (value instanceof Long) {
            bytes.writeBytes(number.putLong(0, (Long) value).array());
        } else if (value instanceof Double) {
            bytes.writeBytes(number.putDouble(0, (Double) value).array());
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
        } else {
            put(Array.getLength(value));
            for (int i = 0; i < Array.getLength(value); ++i) {
                put(Array.get(value, i));
            }
        }
        return this;
    }

    byte[] toBytes() {
        return bytes.toByteArray();
    }
}
