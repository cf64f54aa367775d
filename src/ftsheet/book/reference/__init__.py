"""The quick reference: tables of just the rules that one book's ships use, with figures from the resolver."""
