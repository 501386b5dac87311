//! Rules speak of resources and their arguments. Where those are a stand-in's, the user knows only a module and its inputs.

use syntax::Text;
use syntax::hcl::{Block, Expr, ExprKind};
use terraform::module::Module;
use terraform::registry::Member;
use terraform::{Instance, Plan, RemoteCall};

use crate::prelude::*;

/// How far a value is followed through the locals of a stand-in.
const MOST_LOCALS: usize = 3;

pub fn in_callers_words(finding: &mut Finding, project: &Project) {
    let Some(place) = finding.place.clone() else { return };
    let mut plans = project.terraform.root.iter().flat_map(|root| &root.plans);
    let Some(plan) = plans.find(|plan| plan.run == place.run && plan.remote_calls.iter().any(|it| it.has_stand_in))
    else {
        return;
    };
    let inside =
        call_around(plan, &place.address).zip(plan.instances.iter().find(|it| it.site.place.address == place.address));
    let written = project.sources.text(finding.span);
    let is_output_of = |call: &RemoteCall| written.starts_with(&*call.site.place.address) && !written.contains(' ');
    let rename = |name: &str| match call_around(plan, name) {
        Some(call) if is_output_of(call) => Some(written.clone()),
        Some(call) => Some(call.site.place.address.to_string()),
        None => inside.and_then(|(call, instance)| input_for(name, instance, call)).map(|input| input.to_string()),
    };
    let labels = finding.related.iter_mut().map(|label| &mut label.message);
    labels.chain([&mut finding.message]).chain(&mut finding.help).for_each(|message| message.rename(&rename));
}

/// The call whose stand-in has the resource at `address`.
fn call_around<'a>(plan: &'a Plan, address: &str) -> Option<&'a RemoteCall> {
    let mut calls = plan.remote_calls.iter().filter(|call| call.has_stand_in);
    // An output has one name after the call, and a resource two.
    let is_resource = |rest: &str| {
        rest.strip_prefix('.').is_some_and(|rest| rest.split('[').next().is_some_and(|it| it.contains('.')))
    };
    calls.find(|call| address.strip_prefix(&*call.site.place.address).is_some_and(is_resource))
}

/// The one input that gives the argument of this name its value.
fn input_for(argument: &str, instance: &Instance, call: &RemoteCall) -> Option<Text> {
    let mut inputs = Vec::new();
    values_of(argument.rsplit('.').next()?, &instance.resource.block, &mut |expr| {
        add_inputs(expr, &instance.module, MOST_LOCALS, &mut inputs);
    });
    let interface = &call.module.as_ref()?.interface;
    inputs.retain(|name| interface.lacks(Member::Input, name).is_none());
    inputs.dedup();
    if let [only] = &inputs[..] { Some(only.clone()) } else { None }
}

fn values_of(argument: &str, block: &Block, visit: &mut dyn FnMut(&Expr)) {
    block.body.expr(argument).into_iter().for_each(&mut *visit);
    block.body.blocks.iter().for_each(|inner| values_of(argument, inner, visit));
}

/// The inputs that `expr` may hand on as they are.
fn add_inputs(expr: &Expr, module: &Module, locals_left: usize, inputs: &mut Vec<Text>) {
    let reference = expr.as_traversal().and_then(|(root, steps)| Some((&**root, steps.first()?.name()?)));
    match (&expr.kind, reference) {
        (_, Some(("var", name))) => inputs.push(name.into()),
        (_, Some(("local", name))) if locals_left > 0 => {
            module
                .locals
                .get(name)
                .into_iter()
                .for_each(|local| add_inputs(&local.value, module, locals_left - 1, inputs));
        }
        (ExprKind::Conditional(parts), _) => {
            parts[1..].iter().for_each(|it| add_inputs(it, module, locals_left, inputs))
        }
        (ExprKind::Call(call), _) if matches!(&*call.name.text, "try" | "element") => {
            call.arguments.iter().take(1).for_each(|first| add_inputs(first, module, locals_left, inputs));
        }
        _ => {}
    }
}
