"""Read a Lambda event, call the service, answer. Events hold tokens and hands: never log one."""
