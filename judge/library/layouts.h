// What a file of a collection holds, in each layout that people keep: doocs/leetcode's folders,
// neenza/leetcode-problems' JSON, and saved pages and sources under any names.
#pragma once

#include "program/language.h"

namespace tckit {

// What the catalog keeps of a file.
struct Card {
    std::string path;
    const Site* site = nullptr;  // whose statement it holds, if any
    std::string name = {};       // the class that the statement names, or else the problem's slug
    std::string title = {};
    std::string number = {};   // the public one. That in a folder's name is often an internal id
    std::string methods = {};  // " Class.method ", for each that the site might call
    bool is_reprint = false;   // of a regional series, which repeats the site's problems under other names
};

// It throws no Error: a file that cannot be read holds nothing.
Card card_of(const std::string& path);

// Of a folder's files, by name, those that could add to what the ones before them say.
std::vector<std::string> worth_reading(std::vector<std::string> names);

// A page as a statement that can be read. Throws Error if the file is damaged.
std::string page_text(const std::string& path);

// A solution, or the site's starter.
struct ShelvedCode {
    std::string path;
    const Language* language = nullptr;
    std::string text;
    bool is_starter = false;
};

// A source itself, or the starters that a page holds. Throws Error if the file is damaged.
std::vector<ShelvedCode> code_in(const std::string& path);

// The id in an editor's `@lc` header, or "".
std::string number_in_header(std::string_view text);

// The same as `card_of`, for text that is at hand.
Card card_of(const std::string& path, std::string_view text);

// Letters and digits in lower case, in which a slug, a title and a file's name agree.
std::string key_of_name(std::string_view name);

// Whether that is its key. It makes no string, since it is asked of thousands.
bool has_key(std::string_view name, std::string_view key);

// One that people add to a problem's name, or use in its place, for one try at it.
bool is_attempt_word(const std::string& word);

// What a file's or folder's name may stand for, the likeliest first: itself, as a slug may start with a
// number; then without a number, and without the words that tell one attempt from another.
std::vector<std::string> keys_in_name(std::string_view name);

// "2-keys" for "0650-2-keys", "650.2-keys" or "[650]2-keys".
std::string_view without_number(std::string_view name);

// Whether its stem is one such as README or Solution2.
bool tells_nothing(const std::string& path);

// The file's stem, or its folder's name if that tells nothing.
std::string telling_name(const std::string& path);

// Whether they are about one problem, by where they lie and what they are called.
bool lies_with(const std::string& source, const Card& page);

// A problem as neenza/leetcode-problems keeps it.
struct JsonPage {
    std::string number;
    std::string slug;
    std::string title;
    std::string statement;  // as a copy of the page's text has it
    std::vector<ShelvedCode> starters = {};
};

// Throws Error, with the place, if the text is no such object.
JsonPage read_json_page(const std::string& path, std::string_view text);

// In the order of their paths, from the cache where nothing has changed. Hidden files and links to folders
// are left out.
std::vector<Card> cards_below(const std::string& folder);

}  // namespace tckit
