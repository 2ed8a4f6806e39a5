#include "book/book.h"

#include "base/error.h"
#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "problem/literal_writer.h"

namespace tckit {
namespace {

// The aids come first.
constexpr BookEntry book_files[] = {
#include "book_runtime.inc"  // made by the Makefile
};

// FNV-1a. A mark is written into an entry, so it must be the same on every machine.
std::string four_digits_of(std::string_view text) {
    std::uint32_t hash = 2166136261;
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
    std::string digits;
    for (int shift = 28; shift >= 16; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15];
    return digits;
}

// Layouts differ in all else.
std::string letters_and_digits(std::string_view text) {
    std::string kept;
    for (const char c : text)
        if (scan::is_letter(c) || scan::is_digit(c)) kept += scan::to_lower(c);
    return kept;
}

// As in "join(int[] a, string b)", with no heed to the names. Python has neither long nor char.
bool is_call_of(std::string_view call, const Signature& signature) {
    if (signature.is_design()) return call == signature.class_name;
    if (!scan::take_prefix(call, signature.method + "(")) return false;
    for (const Parameter& param : signature.params) {
        Type type = param.type;
        if (type.scalar == Scalar::Long) type.scalar = Scalar::Int;
        if (type.scalar == Scalar::Char) type.scalar = Scalar::String;
        if (!scan::take_prefix(call, name_of(type) + " ")) return false;
        scan::take_word(call);
        scan::take_prefix(call, ", ");
    }
    return call == ")";
}

}  // namespace

std::string BookEntry::slug() const {
    return stem_of(path);
}

std::vector<std::string> BookEntry::fields(std::string_view key) const {
    const std::string start = "// " + std::string(key) + ": ";
    std::vector<std::string> found;
    for (std::string_view rest = text; rest.starts_with("//");)
        if (std::string_view line = scan::take_line(rest); scan::take_prefix(line, start))
            found.emplace_back(line);
    return found;
}

std::string_view BookEntry::source() const {
    const std::vector<std::string> lenders = fields("code");
    if (lenders.empty()) return text;
    for (const BookEntry& other : book_entries())
        if (other.slug() == lenders[0]) return other.text;
    throw Error(std::string(path) + ": the book has no entry " + lenders[0]);
}

bool BookEntry::defines(std::string_view head) const {
    return contains(source(), "\n" + std::string(head));
}

std::string BookEntry::code() const {
    const std::string_view whole = source();
    return book_aids() + std::string(whole.substr(0, whole.find("void prove(")));
}

bool BookEntry::is_for(const Problem& problem) const {
    if (!is_call_of(joined(fields("call"), ""), problem.signature)) return false;
    const std::string title = letters_and_digits(problem.title), own = letters_and_digits(slug());
    if (title == own) return true;

    // A sequel starts as its first part does. Any other title may be a translation, or no title at all.
    constexpr std::size_t start = 6;
    if (title.compare(0, start, own, 0, start) == 0) return false;
    const std::string marks = joined(fields("examples"), " ");
    std::size_t known = 0;
    for (const Case& example : problem.examples) known += contains(marks, mark_of(example)) ? 1U : 0U;
    return known > 0 && 2 * known >= problem.examples.size();
}

// A page in other words keeps its doubt, since the entry may lean on a sentence that is not read there.
void BookEntry::amend(Problem& problem) const {
    problem.book = slug();
    const std::string marks = joined(fields("settles"), " ");
    for (const auto* sentences : {&problem.constraints, &problem.promises})
        for (const std::string& sentence : *sentences)
            if (contains(marks, mark_of(sentence))) problem.settled.push_back(sentence);
    append_all(problem.promises, fields("assume"));
    for (const std::string& order : fields("order")) {
        problem.any_order = {order.starts_with("free") ? Order::Free : Order::Fixed,
                             order.ends_with(" free") ? Order::Free : Order::Fixed};
        problem.several_answers = false;
    }
}

std::span<const BookEntry> book_entries() {
    return std::span(book_files).subspan(1);
}

const char* book_aids() {
    return book_files[0].text;
}

const BookEntry* book_entry_for(const Problem& problem) {
    const BookEntry* found = nullptr;
    for (const BookEntry& entry : book_entries()) {
        if (!entry.is_for(problem)) continue;
        if (found != nullptr) return nullptr;
        found = &entry;
    }
    return found;
}

std::string mark_of(const Case& example) {
    return four_digits_of(json_of(example.args) + (example.expected ? json_of(*example.expected) : ""));
}

std::string mark_of(std::string_view sentence) {
    return four_digits_of(letters_and_digits(sentence));
}

}  // namespace tckit
