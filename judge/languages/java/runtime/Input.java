import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;

/** Values from the bytes of problem/wire.h, as the types that the user's code declares. */
final class Input {
    final ByteBuffer bytes;

    /** By the name of their class. */
    Map<String, Nodes> tables = Map.of();

    Input(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    static Class<?> erased(Type type) {
        if (type instanceof GenericArrayType) return Array.newInstance(erased(itemOf(type)), 0).getClass();
        if (type instanceof ParameterizedType) return (Class<?>) ((ParameterizedType) type).getRawType();
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    /** Of an array or a collection; else null. */
    static Type itemOf(Type type) {
        if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
        if (!(type instanceof ParameterizedType)) return erased(type).getComponentType();
        boolean isCollection = Iterable.class.isAssignableFrom(erased(type));
        return isCollection ? ((ParameterizedType) type).getActualTypeArguments()[0] : null;
    }

    /** "int[][]" for List<List<Integer>>. */
    static String kindOf(Type type) {
        if (itemOf(type) != null) return kindOf(itemOf(type)) + "[]";
        if (type == Integer.class) return "int";
        if (type == Long.class) return "long";
        if (type == Double.class) return "double";
        if (type == Character.class) return "char";
        return type == Boolean.class ? "boolean" : erased(type).getSimpleName();
    }

    Object read(Type type) {
        if (type == int.class || type == Integer.class) return bytes.getInt();
        if (type == long.class || type == Long.class) return bytes.getLong();
        if (type == double.class || type == Double.class) return bytes.getDouble();
        if (type == char.class || type == Character.class) return (char) (bytes.get() & 0xFF);
        if (type == boolean.class || type == Boolean.class) return bytes.get() != 0;
        if (type == String.class) return new String(counted(), UTF_8);
        Type item = itemOf(type);
        if (erased(type).isArray()) return array(item, bytes.getInt());
        if (item != null) return new ArrayList<>(Arrays.asList((Object[]) array(item, bytes.getInt())));
        return tables.get(kindOf(type)).at(bytes.getInt());
    }

    byte[] counted() {
        byte[] data = new byte[bytes.getInt()];
        bytes.get(data);
        return data;
    }

    private void skip(int size) {
        bytes.position(bytes.position() + size);
    }

    private Object array(Type item, int count) {
        Object array = Array.newInstance(erased(item), count);
        if (item == int.class) {
            bytes.asIntBuffer().get((int[]) array);
            skip(count * Integer.BYTES);
        } else if (item == long.class) {
            bytes.asLongBuffer().get((long[]) array);
            skip(count * Long.BYTES);
        } else {
            for (int i = 0; i < count; ++i) {
                Array.set(array, i, read(item));
            }
        }
        return array;
    }
}
