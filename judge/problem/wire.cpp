#include "problem/wire.h"

#include <algorithm>
#include <cstring>

#include "base/lists.h"
#include "base/scan.h"

namespace tckit {
namespace {

constexpr std::int32_t end_of_run = -1;

template <class T>
void put_raw(std::string& bytes, T number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void put_count(std::string& bytes, std::size_t count) {
    put_raw(bytes, static_cast<std::uint32_t>(count));
}

void put_text(std::string& bytes, const std::string& text) {
    put_count(bytes, text.size());
    bytes += text;
}

// By pointer, since a first `make check` runs this unoptimised on arrays of any length.
template <class Narrow, class Numbers>
void put_numbers(std::string& bytes, const Numbers& numbers) {
    bytes.resize(bytes.size() + numbers.size() * sizeof(Narrow));
    char* to = bytes.data() + bytes.size() - numbers.size() * sizeof(Narrow);
    for (const auto *from = numbers.data(), *end = from + numbers.size(); from != end; ++from) {
        const auto number = static_cast<Narrow>(*from);
        std::memcpy(to, &number, sizeof number);
        to += sizeof number;
    }
}

void require_undamaged(bool is_whole) {
    if (!is_whole) throw Error("returned a damaged value, often from a write out of bounds");
}

std::string_view take_bytes(std::string_view& rest, std::size_t count) {
    require_undamaged(count <= rest.size());
    return scan::take_front(rest, count);
}

template <class T>
T take_raw(std::string_view& rest) {
    T number = 0;
    std::memcpy(&number, take_bytes(rest, sizeof number).data(), sizeof number);
    return number;
}

std::string_view take_text(std::string_view& rest) {
    return take_bytes(rest, take_raw<std::uint32_t>(rest));
}

template <class Narrow, class Numbers>
void take_numbers(std::string_view& rest, std::size_t count, Numbers& numbers) {
    const char* from = take_bytes(rest, count * sizeof(Narrow)).data();
    numbers.resize(count);
    for (auto *to = numbers.data(), *end = to + count; to != end; ++to) {
        Narrow number = 0;
        std::memcpy(&number, from, sizeof number);
        *to = number;
        from += sizeof number;
    }
}

std::size_t table_index(const std::vector<NodeTable>& tables, Scalar scalar) {
    std::size_t index = 0;
    while (tables.at(index).of->name != form_of(scalar).nodes.name) ++index;
    return index;
}

void require_narrow(Type type, const Value& value) {
    const auto is_int = [](std::int64_t number) { return number == static_cast<std::int32_t>(number); };
    const auto is_char = [](const std::string& text) { return text.size() == 1; };
    if (type.is_text() ? !every_item(value.strings(), is_char) : !every_item(value.integers(), is_int))
        throw Error("it takes " + name_of(type) + ", which cannot hold this input");
}

}  // namespace

std::vector<Scalar> Interface::node_classes() const {
    std::vector<Scalar> classes;
    const auto note = [&](Type type) {
        const auto is_same = [&](Scalar other) { return name_of({other}) == name_of({type.scalar}); };
        if (type.is_linked() && !any_item(classes, is_same)) classes.push_back(type.scalar);
    };
    for (const std::vector<Method>* list : {&heads, &methods}) {
        for (const Method& method : *list) {
            for (const Parameter& param : method.params) note(param.type);
            note(method.returns);
        }
    }
    return classes;
}

bool gives_nodes(const Method& head) {
    return head.returns.is_linked() || any_item(head.params, [](const Parameter& param) {
               return param.is_read_back && (param.type.is_linked() || param.type.scalar == Scalar::Tuple);
           });
}

WireWriter::WireWriter(const Interface& interface)
    : interface_(interface), next_(interface.heads[0].params.data()) {
    for (const Scalar scalar : interface.node_classes()) tables_.push_back({&form_of(scalar).nodes});
}

void WireWriter::call(std::size_t head) {
    put_count(bytes_, head);
    next_ = interface_.heads[head].params.data();
    ++calls_;
}

void WireWriter::put(const Value& value) {
    if (value.type() == Type{Scalar::String, 1} && names_ == nullptr) names_ = &value;
    const Type type = next_++->type;
    type.scalar == Scalar::Tuple ? put_calls(value) : put_as(type, value);
}

void WireWriter::put_node(NodeRow row) {
    put_raw(bytes_, row);
    ++next_;
}

NodeTable& WireWriter::table(Scalar scalar) {
    return tables_[table_index(tables_, scalar)];
}

void WireWriter::put_calls(const Value& value) {
    for (std::size_t call = 0; call < value.size(); ++call) {
        const std::size_t number = position_of(interface_.methods, names_->strings()[call]);
        const Method& method = interface_.methods.at(number);
        const Value& part = value.values()[call];
        put_count(bytes_, number);
        if (!value.type().is_array()) put_as(method.returns, part);
        for (std::size_t at = 0; value.type().is_array() && at < part.size(); ++at)
            put_as(method.params[at].type, part.values()[at]);
    }
    put_raw(bytes_, end_of_run);
}

void WireWriter::put_as(Type type, const Value& value) {
    if (type.is_array()) put_count(bytes_, value.size());
    if (type.is_nested()) {
        for (const Value& item : value.values()) put_as(type.item(), item);
        return;
    }
    if (type.is_linked()) return put_raw(bytes_, link(value));
    if (type.scalar != value.type().scalar) require_narrow(type, value);
    switch (type.scalar) {
        case Scalar::Boolean: return put_numbers<std::uint8_t>(bytes_, value.integers());
        case Scalar::Int: return put_numbers<std::int32_t>(bytes_, value.integers());
        case Scalar::Double: return put_numbers<double>(bytes_, value.doubles());
        case Scalar::Char:
            for (const std::string& text : value.strings()) bytes_ += text[0];
            return;
        case Scalar::String:
            for (const std::string& text : value.strings()) put_text(bytes_, text);
            return;
        default: return put_numbers<std::int64_t>(bytes_, value.integers());
    }
}

void WireWriter::finish_onto(std::string& bytes) {
    for (const NodeTable& table : tables_) {
        for (const std::vector<std::int32_t>* ints : {&table.cells, &table.lists}) {
            put_count(bytes, ints->size());
            bytes.append(reinterpret_cast<const char*>(ints->data()), ints->size() * sizeof(std::int32_t));
        }
    }
    if (calls_ > 0) put_raw(bytes_, end_of_run);
    bytes.empty() ? bytes = std::move(bytes_) : bytes += bytes_;
}

const NodeTable& Outputs::table(Scalar scalar) const {
    return tables[table_index(tables, scalar)];
}

Value Outputs::written(Value value) const {
    const Type type = value.type();
    if (tables.empty() || !(type.is_linked() || type.scalar == Scalar::Tuple)) return value;
    if (!type.is_nested()) return written_nodes(type.scalar, table(type.scalar), row_of(value));
    for (Value& item : value.values()) item = written(std::move(item));
    return value;
}

WireReader::WireReader(std::string_view bytes, const Interface& given, const Interface& wanted)
    : rest_(bytes), given_(given), wanted_(wanted), node_classes_(given.node_classes()) {}

Outputs WireReader::outputs(std::size_t head) {
    const Method &given = given_.heads[head], &wanted = wanted_.heads[head];
    Outputs all = {value(given.returns, wanted.returns)};
    for (std::size_t at = 0; at < given.params.size(); ++at)
        if (given.params[at].is_read_back)
            all.read_back.push_back(value(given.params[at].type, wanted.params[at].type));
    if (node_classes_.empty() || !gives_nodes(given)) return all;

    for (const Scalar scalar : node_classes_) {
        all.tables.push_back({&form_of(scalar).nodes, ints(), ints(), ints()});
        require_undamaged(all.tables.back().is_sound());
    }
    for (const auto& [scalar, row] : std::exchange(unchecked_rows_, {}))
        require_undamaged(row < all.table(scalar).rows());
    return all;
}

void WireReader::finish() const {
    require_undamaged(rest_.empty());
}

std::vector<std::int32_t> WireReader::ints() {
    std::vector<std::int32_t> numbers;
    take_numbers<std::int32_t>(rest_, take_raw<std::uint32_t>(rest_), numbers);
    return numbers;
}

Value WireReader::calls() {
    Value run({Scalar::Tuple, 1});
    for (std::uint32_t number = 0; (number = take_raw<std::uint32_t>(rest_)) < given_.methods.size();) {
        Value& arguments = run.values().emplace_back(Type{Scalar::Tuple});
        for (const Parameter& param : given_.methods[number].params)
            arguments.values().push_back(value(param.type, param.type));
    }
    return run;
}

Value WireReader::value(Type given, Type wanted) {
    if (given.scalar == Scalar::Tuple) return calls();
    Value read(wanted);
    const std::size_t count = given.is_array() ? take_raw<std::uint32_t>(rest_) : 1;
    if (given.is_nested()) {
        read.values().reserve(std::min(count, rest_.size()));
        for (std::size_t i = 0; i < count; ++i) read.values().push_back(value(given.item(), wanted.item()));
        return read;
    }
    switch (given.scalar) {
        case Scalar::Void: break;
        case Scalar::Boolean: take_numbers<std::uint8_t>(rest_, count, read.integers()); break;
        case Scalar::Long: take_numbers<std::int64_t>(rest_, count, read.integers()); break;
        case Scalar::Double: take_numbers<double>(rest_, count, read.doubles()); break;
        case Scalar::Char:
        case Scalar::String:
            for (std::size_t i = 0; i < count; ++i)
                read.strings().emplace_back(given.scalar == Scalar::Char ? take_bytes(rest_, 1)
                                                                         : take_text(rest_));
            break;
        default: take_numbers<std::int32_t>(rest_, count, read.integers());
    }
    if (given.is_linked()) {
        require_undamaged(row_of(read) >= no_row);
        unchecked_rows_.emplace_back(given.scalar, row_of(read));
    }
    return read;
}

std::string encoded_texts(const std::vector<std::string>& texts) {
    std::string bytes;
    put_count(bytes, texts.size());
    for (const std::string& text : texts) put_text(bytes, text);
    return bytes;
}

std::optional<std::vector<std::string>> decoded_texts(std::string_view bytes) try {
    std::vector<std::string> texts;
    for (auto count = take_raw<std::uint32_t>(bytes); count > 0; --count)
        texts.emplace_back(take_text(bytes));
    require_undamaged(bytes.empty());
    return texts;
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace tckit
