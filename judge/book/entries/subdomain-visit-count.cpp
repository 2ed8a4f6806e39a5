// call: subdomainVisits(String[] cpdomains)
// examples: 53d9 a051
// settles: 0464 1099 c650

bool valid(vector<string> cpdomains) {
    return all_of(cpdomains.begin(), cpdomains.end(), [](const string& line) {
        Reader in(line);
        return in.number(1, 10000) && in.take(" ") && in.run(lowercase) && in.take(".") &&
               in.run(lowercase) && (!in.take(".") || in.run(lowercase)) && in.done();
    });
}

void generate(vector<string>& cpdomains, mt19937_64& random, double) {
    const int longest = magnitude(random, 1, 30);
    for (string& line : cpdomains) {
        line = to_string(magnitude(random, 1, 10000));
        for (char mark : string(one_in(random, 2) ? " ." : " .."))
            line += mark + word_of(random, magnitude(random, 1, longest), "abc");
    }
}

void prove() {
    PROVE(valid({"7 x.y", "10000 x.y.z"}));
    PROVE(!valid({"7 x"}));
    PROVE(!valid({"0 x.y"}));
    PROVE(always(generate, valid, vector<string>{"7 x.y", "10000 x.y.z"}));
}
