// Between a method's arguments and the rules' model of them: see format.h.
#include "hunt/rules/format.h"
#include "problem/kinds.h"

namespace tckit::rules {
namespace {

Format format_of_type(Type type, std::string name = "") {
    using enum Format::Kind;
    Format format = {.kind = Array, .name = std::move(name), .type = type};
    if (type.is_array()) {
        format.parts = {format_of_type(type.item())};
        // A row of a grid of characters is one text.
        if (type == Type{Scalar::Char, 2}) format.parts = {{.type = type.item()}};
    } else if (type.is_linked()) {
        format.parts = {format_of_type({Scalar::Int})};
    } else {
        format.kind = type.is_text() ? Text : type.is_double() ? Real : Integer;
        if (type.scalar == Scalar::Char) format.lengths = {1, 1};
        if (type.scalar == Scalar::Boolean) format.limits = {0, 1};
        if (type.scalar == Scalar::Int) format.limits = {INT32_MIN, INT32_MAX};
        if (type.scalar == Scalar::Long) format.limits = {INT64_MIN, INT64_MAX};
    }
    return format;
}

Formats formats_of_parameters(const std::vector<Parameter>& params) {
    Formats formats;
    for (const Parameter& param : params) formats.push_back(format_of_type(param.type, param.name));
    return formats;
}

Node node_of_item(const Format& format, const Value& value, std::size_t item) {
    if (value.type().is_text()) return node_from(format, value.strings()[item]);
    return {.number = value.type().is_double() ? Number::real(value.doubles()[item]) : value.integers()[item],
            .is_number = true};
}

std::vector<Node> nodes_of_values(const Formats& formats, const std::vector<Value>& values) {
    std::vector<Node> nodes;
    nodes.reserve(formats.size());
    for (std::size_t at = 0; at < values.size(); ++at)
        nodes.push_back(node_of_value(formats[at], values[at]));
    return nodes;
}

Value value_of_node(Type type, const Node& node) {
    Value value(type);
    const auto append = [&](const Node& item) {
        if (type.is_nested()) return value.values().push_back(value_of_node(type.item(), item));
        if (type.is_text()) return value.strings().push_back(item.text);
        if (type.is_double()) return value.doubles().push_back(item.number.approximate());
        value.integers().push_back(static_cast<std::int64_t>(item.number.integer()));
    };
    if (type.is_linked() && !type.is_array()) {
        value = value_of_nodes(type, node);
    } else if (type == Type{Scalar::Char, 1} && node.items.empty()) {
        for (const char character : node.text) value.strings().emplace_back(1, character);
    } else if (type.is_array()) {
        const std::vector<Node>& parts =
            node.items.empty() && node.fields.size() > 1 ? node.fields : node.items;
        if (type.is_nested()) value.values().reserve(parts.size());
        if (!type.is_integer() || type.is_nested()) {
            for (const Node& item : parts) append(item);
            return value;
        }
        Value::Integers& numbers = value.integers();
        numbers.reserve(parts.size());
        for (const Node& item : parts) numbers.push_back(static_cast<std::int64_t>(item.number.integer()));
    } else {
        append(node);
    }
    return value;
}

std::vector<Value> values_of_nodes(const std::vector<Parameter>& params, const std::vector<Node>& nodes) {
    std::vector<Value> values;
    values.reserve(params.size());
    for (std::size_t at = 0; at < params.size(); ++at)
        values.push_back(value_of_node(params[at].type, nodes[at]));
    return values;
}

}  // namespace

Node node_of_value(const Format& format, const Value& value) {
    if (value.type().is_linked() && !value.type().is_array()) return nodes_from(value);
    if (format.kind != Format::Kind::Array && !value.type().is_array()) return node_of_item(format, value, 0);
    const auto joined = [&] {
        std::string whole;
        for (const std::string& piece : value.strings()) whole += piece;
        return whole;
    };
    if (format.is_string()) return node_from(format, joined());
    const bool is_record = format.kind == Format::Kind::Record;
    Node node = {.fits = !is_record || value.size() == format.parts.size()};
    std::vector<Node>& parts = is_record && node.fits ? node.fields : node.items;
    parts.reserve(value.size());
    if (value.type().is_integer() && !value.type().is_nested()) {
        for (const std::int64_t number : value.integers()) {
            Node& item = parts.emplace_back();
            item.number = number, item.is_number = true;
        }
    }
    for (std::size_t at = parts.size(); at < value.size(); ++at) {
        const Format& part = format.parts[is_record && node.fits ? at : 0];
        parts.push_back(value.type().is_nested() ? node_of_value(part, value.values()[at])
                                                 : node_of_item(part, value, at));
    }
    if (format.is_concatenated()) node.fields.push_back(node_from(format.parts[1], joined()));
    return node;
}

Formats plain_formats(const Signature& signature) {
    using enum Format::Kind;
    Formats formats =
        formats_of_parameters(signature.is_design() ? signature.methods[0].params : signature.params);
    Format call = {.kind = Variant};
    for (std::size_t at = 1; at < signature.methods.size(); ++at) {
        const Method& method = signature.methods[at];
        call.parts.push_back(
            {.kind = Record, .name = method.name, .parts = formats_of_parameters(method.params)});
    }
    if (signature.is_design()) formats.push_back({.kind = Array, .name = "calls", .parts = {call}});
    Place next = 0;
    for (Format& format : formats) give_places(format, next);
    return formats;
}

Input input_from(const Formats& formats, const Arguments& args) {
    if (formats.empty() || !formats.back().is_calls()) return nodes_of_values(formats, args);
    const Format& call = formats.back().parts[0];
    const std::vector<Value>& arguments = args[1].values();
    Input input = nodes_of_values(formats, arguments.at(0).values());
    std::vector<Node>& calls = input.emplace_back().items;
    for (std::size_t at = 1; at < arguments.size(); ++at) {
        for (std::size_t method = 0; method < call.parts.size(); ++method) {
            if (call.parts[method].name != args[0].strings()[at]) continue;
            choose(call, calls.emplace_back(), method).fields =
                nodes_of_values(call.parts[method].parts, arguments[at].values());
        }
    }
    return input;
}

Arguments arguments_from(const Signature& signature, const Input& input) {
    if (!signature.is_design()) {
        Arguments args = values_of_nodes(signature.params, input);
        if (signature.kind->mend != nullptr) signature.kind->mend(args);
        return args;
    }
    Arguments args = {Value(signature.params[0].type), Value(signature.params[1].type)};
    const auto add_call = [&](const std::string& name, const Method& method, const std::vector<Node>& nodes) {
        args[0].strings().push_back(name);
        args[1].values().emplace_back(Type{Scalar::Tuple}).values() = values_of_nodes(method.params, nodes);
    };
    add_call(signature.class_name, signature.methods[0], input);
    for (const Node& call : input.back().items) {
        for (std::size_t at = 0; at < call.fields.size(); ++at) {
            const Method& method = signature.methods[at + 1];
            if (!call.fields[at].is_absent) add_call(method.name, method, call.fields[at].fields);
        }
    }
    return args;
}

}  // namespace tckit::rules
