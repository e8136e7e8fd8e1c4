import { type Attributes, type FunctionComponent, h, type VNode } from "preact";
import { useRef } from "preact/hooks";

/** A component that is left alone while its props stay the same. Its own state and contexts still redraw it. */
export function steady<Props extends object>(Drawn: FunctionComponent<Props>): FunctionComponent<Props> {
  return (props) => {
    const kept = useRef<{ props: Props; node: VNode<Props & Attributes> }>();
    const before = kept.current?.props;
    const names = Object.keys({ ...before, ...props }) as (keyof Props)[];
    if (!kept.current || names.some((name) => before?.[name] !== props[name])) {
      kept.current = { props, node: h(Drawn, props) };
    }
    return kept.current.node;
  };
}
