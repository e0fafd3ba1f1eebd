// The types of a script that is imported for its effect alone.
export {};
