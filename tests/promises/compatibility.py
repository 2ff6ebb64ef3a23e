"""Whether a JSON Schema only adds to a released one.

What users send may be accepted more widely: no new required field, no narrower bound, no other
default. What they get keeps its fields, as surely present and of the same types. Either may gain
optional fields, members of an enum and tagged members of a union, and may lose none.
"""

LOWER_BOUNDS = {"minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"}
UPPER_BOUNDS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"}
# Any keyword that is in none of these sets must stay as it is, so an unknown one cannot slip by.
LIMITS = LOWER_BOUNDS | UPPER_BOUNDS | {"pattern"}
STRUCTURE = {"type", "enum", "properties", "required", "items", "additionalProperties"}
REMARKS = {"title", "description", "examples", "deprecated", "discriminator", "default", "$defs"}


def input_breaks(released, current):
    """Of something that users send or write."""
    return list(_Comparison(released, current, is_input=True).breaks(released, current, ""))


def output_breaks(released, current):
    """Of something that users get."""
    return list(_Comparison(released, current, is_input=False).breaks(released, current, ""))


def wire_breaks(released, current):
    def part(schema, *names):
        properties = {name: schema["properties"][name] for name in names}
        return {"type": "object", "properties": properties, "$defs": schema["$defs"]}

    requests = [part(schema, "requests") for schema in (released, current)]
    for each in requests:  # The schema requires every action, but no client has to send a new one.
        each["properties"]["requests"] = each["properties"]["requests"] | {"required": []}
    answers = [part(schema, "replies", "push", "error") for schema in (released, current)]
    return input_breaks(*requests) + output_breaks(*answers)


class _Comparison:
    def __init__(self, released, current, is_input):
        self.old_definitions = released.get("$defs", {})
        self.new_definitions = current.get("$defs", {})
        self.is_input = is_input
        self.compared = set()

    def breaks(self, old, new, path):
        if self.is_input and "default" in old and new.get("default", ...) != old["default"]:
            yield f"{path}: the default is no longer {old['default']!r}"
        olds = _alternatives(old, self.old_definitions)
        news = _alternatives(new, self.new_definitions)
        for was in olds:
            now = next((each for each in news if self._succeeds(was, each)), None)
            if now is not None:
                yield from self._alternative_breaks(was, now, path)
            elif self.is_input or was.get("type") != "null":
                yield f"{path}: can no longer be {_name(was)}"
        for now in news if not self.is_input else ():
            joins_union = _tags(now) and any(map(_tags, olds))
            if not joins_union and not any(self._succeeds(was, now) for was in olds):
                yield f"{path}: may now be {_name(now)}"

    def _succeeds(self, old, new):
        """Whether `new` is the present form of that alternative."""
        types = old.get("type"), new.get("type")
        wider = self.is_input and (types == ("integer", "number") or types[1] is None)
        return (types[0] == types[1] or wider) and _tags(old).items() <= _tags(new).items()

    def _alternative_breaks(self, old, new, path):
        if "title" in old and "properties" in old:  # A model is reported once, and may hold itself.
            models = (id(old["properties"]), id(new.get("properties")))
            if models in self.compared:
                return
            self.compared.add(models)
        yield from self._enum_breaks(old, new, path)
        yield from self._keyword_breaks(old, new, path)
        yield from self._field_breaks(old, new, path)
        for keyword in ("items", "additionalProperties"):
            was, now = old.get(keyword, True), new.get(keyword, True)
            if was is not False and now is False and self.is_input:
                yield f"{path}: unknown fields are now refused"
            elif was is not False and now is not False and not (was is now is True):
                inner = ({} if each is True else each for each in (was, now))
                yield from self.breaks(*inner, f"{path}[]")

    def _enum_breaks(self, old, new, path):
        if "enum" in old and "enum" in new:
            yield from (f"{path}: lost {each!r}" for each in old["enum"] if each not in new["enum"])
        elif "enum" in new and self.is_input:
            yield f"{path}: must now be one of {new['enum']}"
        elif "enum" in old and not self.is_input:
            yield f"{path}: is no longer one of {old['enum']}"

    def _keyword_breaks(self, old, new, path):
        for keyword in sorted((old.keys() | new.keys()) - STRUCTURE - REMARKS):
            was, now = old.get(keyword), new.get(keyword)
            if was == now or keyword.startswith("x-"):
                continue
            # A view repeats the house rules, so a limit that requests may widen binds no reply.
            if keyword not in LIMITS or (self.is_input and _narrows(keyword, was, now)):
                yield f"{path}: {keyword} went from {was!r} to {now!r}"

    def _field_breaks(self, old, new, path):
        def within(name):
            return f"{path}.{name}" if path else name

        fields = new.get("properties", {})
        for name, field in old.get("properties", {}).items():
            if name in fields:
                yield from self.breaks(field, fields[name], within(name))
            else:
                yield f"{within(name)}: is gone"
        was, now = set(old.get("required", ())), set(new.get("required", ()))
        if self.is_input:
            yield from (f"{within(name)}: is now required" for name in sorted(now - was))
        else:
            unsure = sorted((was - now) & fields.keys())
            yield from (f"{within(name)}: may now be missing" for name in unsure)


def _narrows(keyword, was, now):
    if now is None:
        return False
    if was is None or keyword == "pattern":
        return True
    return now > was if keyword in LOWER_BOUNDS else now < was


def _alternatives(schema, definitions):
    """The schema as a flat union, with references followed and each `const` as an `enum`."""
    rest = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf", "oneOf")}
    members = schema.get("anyOf") or schema.get("oneOf")
    if "$ref" in schema:
        members = [definitions[schema["$ref"].removeprefix("#/$defs/")]]
    if members:
        return [rest | each for member in members for each in _alternatives(member, definitions)]
    if "const" in rest:
        rest["enum"] = [rest.pop("const")]
    return [rest]


def _tags(schema):
    """The fields that tell an object from the other members of its union."""
    fields = schema.get("properties", {})
    return {
        name: fields[name]["const"] for name in ("type", "kind") if "const" in fields.get(name, ())
    }


def _name(schema):
    return " ".join([schema.get("type", "anything"), *map(repr, _tags(schema).values())])
