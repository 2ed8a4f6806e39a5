// call: numUniqueEmails(String[] emails)
// examples: 285b 8ac7
// settles: 3117 3456 4a50 ba6d

bool valid(vector<string> emails) {
    return all_of(emails.begin(), emails.end(), [](const string& email) {
        const size_t at = email.find('@');
        return at > 0 && email[0] != '+' && email.size() >= at + 6 &&
               email.substr(email.size() - 4) == ".com";
    });
}

void generate(vector<string>& emails, mt19937_64& random, double) {
    const int longest = magnitude(random, 1, 45);
    const auto name = [&] {
        const string rest = word_of(random, between(random, 0, longest), "a..+b");
        return word_of(random, 1, "ab") + rest;
    };
    for (string& email : emails) {
        email = name() + "@";
        email += (one_in(random, 2) ? "a" : name()) + ".com";
    }
}

void prove() {
    PROVE(valid({"x.+y@z+.com"}));
    PROVE(!valid({"+x@z.com"}));
    PROVE(!valid({"x@.com"}));
    PROVE(always(generate, valid, vector<string>{"x.+y@z+.com"}));
}
