// call: encode(String url)
// examples: 236c
// settles: 638f f8c7

bool valid(string url) {
    Reader in(url);
    return (in.take("http://") || in.take("https://")) && in.run(letters + digits + ".-") &&
           (in.done() || (in.take("/") && only(url, letters + digits + ":/.-_~?=&#"))) && url.size() <= 10000;
}

void generate(string& url, mt19937_64& random, double scale) {
    url = one_in(random, 2) ? "http://" : "https://";
    url += name_for(between(random, 0, 9999)) + ".org/";
    url += word_of(random, size_at(random, scale, 0, 9980), letters + digits + "/.-_~?=&");
}

void prove() {
    PROVE(valid("https://x.org/y?z=7"));
    PROVE(!valid("x.org"));
    PROVE(always(generate, valid, string("https://x.org/y?z=7")));
}
